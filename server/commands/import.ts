import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { MAX_FILE_BYTES } from "../import/parse-json.ts";
import { readFile } from "../import/read.ts";
import { ImportRefusal } from "../import/refusal.ts";
import { report, warningLines } from "../import/report.ts";
import { type ImportResult, runImport } from "../import/run.ts";
import { type DataOptions, dataCommand, openData, wholeNumber } from "./options.ts";

interface ImportFlags extends DataOptions {
  store?: number;
  dryRun?: boolean;
  json?: boolean;
}

const READ_FAILURES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

export function importCommand(): Command {
  return dataCommand("import")
    .description("import a store record or a menu")
    .argument("<file>", "a JSON file")
    .option("--store <id>", "the store that the menu is for", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option("--dry-run", "say what would change, and change nothing")
    .option("--json", "print the result as JSON")
    .action(importAndPrint);
}

async function importAndPrint(path: string, flags: ImportFlags): Promise<void> {
  try {
    const result = await importPath(path, flags);
    const { created, updated, unchanged, skipped } = result;
    if (flags.json) {
      for (const line of warningLines(result)) console.error(printable(line));
      console.log(JSON.stringify({ created, updated, unchanged, skipped }));
    } else {
      console.log(
        report(result, flags.dryRun ?? false)
          .map(printable)
          .join("\n"),
      );
    }
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    if (flags.json) console.log(JSON.stringify({ error: error.message, code: error.code }));
    console.error(`coldframe: ${printable(error.message)} Nothing was imported.`);
    process.exitCode = 1;
  }
}

async function importPath(path: string, flags: ImportFlags): Promise<ImportResult> {
  const draft = readFile(await readBytes(path));
  const db = await openData(flags);
  try {
    return await runImport(db, draft, { storeId: flags.store, dryRun: flags.dryRun });
  } finally {
    await db.destroy();
  }
}

/** Stops one byte past the limit, which is enough to refuse the file. */
async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES, highWaterMark: 1 << 20 }));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new ImportRefusal("unreadable_file", `Cannot read ${path}: ${READ_FAILURES[code] ?? message}.`);
  }
}

/** Text from a file must not steer the terminal. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}
