import { decodeXML } from "entities";
import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
import { checkExtent, MAX_UNZIPPED_BYTES, tooManyRows } from "../limits.ts";
import { ImportRefusal } from "../refusal.ts";
import type { Grid } from "./table.ts";

/** Deflate expands at most about a thousand times, so a slice cannot overshoot the limit by much. */
const SLICE_BYTES = 16 * 1024;
const WORKBOOK = "xl/workbook.xml";
const LONGEST_TAG = 200;
const LAST_EXCEL_ROW = 1_048_576;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]{0,80}?\br=["']([A-Z]+)(\d+)["'][^<>]{0,80}(?<!\/)>/g;
const LATE_ROW = /<(?:\w+:)?row\s[^<>]{0,80}?\br=["'](\d{7,})/g;

export async function parseXlsx(bytes: Uint8Array): Promise<Grid[]> {
  try {
    checkUnzippedSize(bytes);
    const tabs = await readXlsxFile(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const hidden = hiddenTabs(bytes);
    return tabs
      .filter(({ sheet }) => !hidden.includes(sheet))
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(cellText)) }));
  } catch (error) {
    if (error instanceof ImportRefusal) throw error;
    throw new ImportRefusal(
      "not_xlsx",
      "The file is damaged, or is a zip file but not an Excel workbook. Save it again as XLSX or CSV.",
    );
  }
}

/** A hidden tab is often last season's prices, and the reader does not say which are hidden. */
function hiddenTabs(bytes: Uint8Array): string[] {
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
    name === WORKBOOK && originalSize <= MAX_UNZIPPED_BYTES;
  const xml = strFromU8(unzipSync(bytes, { filter })[WORKBOOK] ?? new Uint8Array());
  return (xml.match(/<(?:\w+:)?sheet\s[^<>]{0,500}>/g) ?? [])
    .filter((tag) => /\sstate="(hidden|veryHidden)"/.test(tag))
    .map((tag) => decodeXML(/\sname="([^"]*)"/.exec(tag)?.[1] ?? ""));
}

function cellText(cell: unknown): string {
  // Excel turns a typed "1/8" into the eighth of January.
  if (cell instanceof Date) return `${cell.getUTCMonth() + 1}/${cell.getUTCDate()}`;
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  return String(cell ?? "");
}

/**
 * The reader unzips everything into memory and fills the gaps between cells, so a small file can exhaust
 * it. This measures both first, without trusting the sizes that the file declares.
 */
function checkUnzippedSize(bytes: Uint8Array): void {
  let unzipped = 0;
  let rows = 0;
  let columns = 0;
  const archive = new Unzip((entry) => {
    const rowsBefore = rows;
    let tail = "";
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      unzipped += chunk.length;
      if (unzipped > MAX_UNZIPPED_BYTES) {
        const limit = `${MAX_UNZIPPED_BYTES / 1e6} MB`;
        throw new ImportRefusal("file_too_large", `The workbook unzips to over ${limit}. Save it as CSV.`);
      }
      const xml = tail + Buffer.from(chunk).toString("latin1");
      tail = xml.slice(-LONGEST_TAG);
      for (const [, letters = "", row] of xml.matchAll(FILLED_CELL)) {
        rows = Math.max(rows, rowsBefore + Number(row));
        columns = Math.max(columns, columnNumber(letters));
      }
      for (const [, row] of xml.matchAll(LATE_ROW)) if (Number(row) > LAST_EXCEL_ROW) throw tooManyRows();
      checkExtent(rows, columns);
    };
    if (/\.(xml|rels)$/i.test(entry.name)) entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
}

function columnNumber(letters: string): number {
  let number = 0;
  for (const letter of letters) number = number * 26 + letter.charCodeAt(0) - 64;
  return number;
}
