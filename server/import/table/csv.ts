import { CsvError, type Options, parse } from "csv-parse/sync";
import { checkExtent, MAX_ROWS, SPARE_ROWS } from "../limits.ts";
import { ImportRefusal } from "../refusal.ts";
import { headerScore } from "../sheet/headers.ts";
import type { Grid } from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 64 * 1024;
const SAMPLE_ROWS = 60;
const MAX_ROW_LENGTH = 1_000_000;

const LENIENT: Options = {
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  // For inch marks, as in `4" pipe`.
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ROW_LENGTH,
};

export function parseCsv(text: string): Grid {
  const delimiter = delimiterOf(text.slice(0, SAMPLE_LENGTH));
  const rows: string[][] = [];
  let width = 0;
  const keep = (cells: string[]): null => {
    width = Math.max(width, cells.length);
    // A spreadsheet can save a million rows of bare separators after the last product.
    const isSpare = rows.length > MAX_ROWS + SPARE_ROWS / 2 && cells.every((cell) => cell === "");
    if (!isSpare) checkExtent(rows.push(cells), width);
    return null;
  };
  // The parser's own limit counts only the text in cells, so it would gather empty ones without end.
  if (text.includes(delimiter.repeat(SAMPLE_LENGTH))) checkExtent(1, SAMPLE_LENGTH);
  try {
    parse(text, { ...LENIENT, delimiter, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ImportRefusal(
      "not_csv",
      `Row ${rows.length + 1} has a quotation mark that is never closed, or is far too long. Correct it.`,
    );
  }
  return { name: null, rows };
}

/** The separator under which some row reads best as a header. Counting would be misled by decimal commas. */
function delimiterOf(sample: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parse(sample, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    return Math.max(0, ...rows.map((cells) => headerScore(cells) + cells.length / SAMPLE_LENGTH));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}
