// Members' cards on the host's page. While they are drawn, printing the page prints them alone.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { counted } from "../../../../shared/base/text.ts";
import { CARD_RULES, type Cards, cardSheets } from "../../../../shared/reports/cards.ts";
import { roomOrigin } from "../../ui/page.ts";
import { Button } from "../parts.tsx";

let isStyled = false;

/** The CSP allows no style element, but lets a script add rules to the page's own sheet. */
function addRules(): void {
  const [sheet] = document.styleSheets;
  if (!isStyled) for (const rule of CARD_RULES) sheet?.insertRule(rule, sheet.cssRules.length);
  isStyled = true;
}

/** `isFolded` keeps a whole class's passcodes off a screen that may be on a projector. */
export function PrintableCards({ cards, isFolded }: { cards: Cards; isFolded?: boolean }): JSX.Element {
  const { members, title, locale } = cards;
  const html = useMemo(() => cardSheets(cards), [title, locale, JSON.stringify(members)]);
  useLayoutEffect(() => {
    addRules();
    // Outside the page's layout, nothing can move a sheet off its page.
    const printed = Object.assign(document.createElement("div"), { className: "printed", innerHTML: html });
    document.body.prepend(printed);
    return () => printed.remove();
  }, [html]);

  // The names and the title in it are escaped.
  const preview = <div class="card-preview" dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <div class="stack">
      {!roomOrigin && (
        <p class="doubt">
          Only this computer can use the address on these cards. For a room, run hangman serve and open the address that
          it prints.
        </p>
      )}
      {!isFolded && preview}
      <Button class="primary print" onClick={() => print()}>
        Print {members.length === 1 ? "the card" : counted(members.length, "card")}
      </Button>
      {isFolded && (
        <details>
          <summary>Show the cards, with everyone's passcode</summary>
          {preview}
        </details>
      )}
    </div>
  );
}
