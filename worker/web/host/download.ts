import type { Sheet } from "../../../shared/reports/marks.ts";
import { download } from "../ui/download.ts";
import { loadScript } from "../ui/transport.ts";
import type * as Writer from "./workbook-main.ts";

export async function downloadWorkbook(fileName: string, sheets: readonly Sheet[]): Promise<void> {
  const { workbookOf, WORKBOOK_TYPE } = await loadScript<typeof Writer>("workbook");
  download(fileName, new Blob([await workbookOf(sheets)], { type: WORKBOOK_TYPE }));
}
