import { trimEdges } from "./cells.ts";
import type { Collector } from "./collector.ts";
import { mostRows } from "./rows.ts";
import type { Row } from "./types.ts";

const MARKER = /^\s*(?:(?:[-*+–—]\s+)?\[[ x]\]\s|[-*+–—]\s|[•◦▪●○■□☐·‣➢✓\uf0b7\uf0a7]|\(?\d{1,7}[.)](?!\d))\s*/;
// These also begin real entries ("101 dalmatians", "e. coli"), so they count only when most lines have one.
const LIKELY_MARKER = /^\s*(?:\d{1,7}(?: ?[-–:])? +|\(?[a-z][.)]\s+|[-*](?=[a-z][^*]*$))/i;
const MARKUP = /\*\*|`|<\/?(?:b|i|u|em|strong|li|p|br) ?\/?>/gi;

/** What is left when the formatting that came along from a web page or a chat is gone. */
export function withoutMarkup(text: string): string {
  return /[*`<&]/.test(text) ? text.replace(MARKUP, "").replaceAll("&nbsp;", " ").replaceAll("&amp;", "&") : text;
}

export function withoutMarker(cell: string): string {
  return trimEdges(cell.replace(MARKER, ""));
}

/** Takes the numbers or bullets off. When most lines have one, the other lines are the prose around the list. */
export function listItems(rows: Row[], list: Collector): Row[] {
  const marker = [MARKER, LIKELY_MARKER].find(
    (pattern) => rows.length > 1 && mostRows(rows, (row) => pattern.test(row.text)),
  );
  return rows.filter((row) => {
    const found = (marker ?? MARKER).exec(row.text);
    if (found) row.text = row.text.slice(found[0].length) || row.text;
    else if (marker) list.skip(row, "not an item of the numbered or bulleted list");
    return found || !marker;
  });
}
