// Loaded only when a workbook is asked for.
export {};
