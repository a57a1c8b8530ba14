import { ImportRefusal } from "./refusal.ts";

export const MAX_FILE_BYTES = 100_000_000;
export const MAX_ROWS = 100_000;
export const MAX_DEPTH = 32;

export function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new ImportRefusal("file_too_large", `The file is over ${MAX_FILE_BYTES / 1e6} MB. Split it.`);
  }
  const text = decode(bytes);
  if (text.trim() === "") throw new ImportRefusal("not_json", "The file is empty.");
  if (/^\s*[[{]/.test(text)) checkShapeLimits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message
      .replace(/ at position (\d+).*/, (_, at) => ` on line ${text.slice(0, Number(at)).split("\n").length}`)
      .replace(/\s+/g, " ");
    throw new ImportRefusal(
      "not_json",
      `The file is not JSON (${cause}). JSON allows no comments, NaN or comma before a closing bracket.`,
    );
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ImportRefusal("not_utf8", "The file is not UTF-8 text. Save it as JSON in UTF-8.");
  }
}

/** Looks before parsing, since a small file can parse into more objects than memory holds. */
function checkShapeLimits(text: string): void {
  const outerCounts: number[] = [];
  let entries = 1;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === "[" || character === "{") {
      if (outerCounts.push(entries) > MAX_DEPTH) {
        throw new ImportRefusal(
          "nested_too_deeply",
          `The file is nested more than ${MAX_DEPTH} levels deep.`,
        );
      }
      entries = 1;
    } else if (character === "]" || character === "}") {
      entries = outerCounts.pop() ?? 1;
    } else if (character === "," && ++entries > MAX_ROWS) {
      const limit = MAX_ROWS.toLocaleString("en-US");
      throw new ImportRefusal("too_many_rows", `The file has a list of more than ${limit} rows. Split it.`);
    }
  }
}
