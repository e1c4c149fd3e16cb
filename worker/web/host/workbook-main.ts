// A bundle of its own, fetched when a workbook is first asked for.
export { WORKBOOK_TYPE, workbookOf } from "../../../shared/reports/workbook.ts";
