import { stringify } from "csv-stringify/sync";

export type Cell = string | number | null;

// A spreadsheet would run a cell that starts like a formula.
const FORMAT = { escape_formulas: true, quoted_string: true, record_delimiter: "windows" } as const;

/** The mark at its start tells Excel that the file is UTF-8. */
export function csvHeader(names: string[]): string {
  return stringify([names], { ...FORMAT, bom: true });
}

export function csvRows(rows: Cell[][]): string {
  return stringify(rows, FORMAT);
}

/** Swedish writes "2026-06-10 13:30", which spreadsheets read as a time in any language. */
export function sheetClock(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
}
