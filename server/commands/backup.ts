import { createReadStream, existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { Command } from "commander";
import { backUp, restore } from "../db/backup.ts";
import type { DialectName } from "../db/columns.ts";
import { SQLITE_FILE } from "../db/open.ts";
import { type DataOptions, dataCommand, requireData, withData } from "./options.ts";

const SQLITE_HEADER = "SQLite format 3";

const dialect = (): DialectName => (process.env.DATABASE_URL ? "postgres" : "sqlite");

export function backupCommand(): Command {
  return dataCommand("backup")
    .description("write everything, uploads included, to one file; the server may be running")
    .argument("<file>", "the file to write")
    .action(async (file: string, options: DataOptions) => {
      await requireData(options);
      checkPath(file, options);
      if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
      await refuseOtherFile(file);
      await withData(options, (db) => backUp(db, dialect(), file));
      console.log(
        `Backed up ${dialect() === "postgres" ? "the database at DATABASE_URL" : options.data} to ${file}`,
      );
    });
}

export function restoreCommand(): Command {
  return dataCommand("restore")
    .description("replace everything with a backup; the server may be running")
    .argument("<file>", "a file that `backup` wrote")
    .action(async (file: string, options: DataOptions) => {
      checkPath(file, options);
      if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
      await withData(options, (db) => restore(db, dialect(), file));
      console.log(`Restored ${file}. Staff must sign in again.`);
    });
}

function checkPath(file: string, { data }: DataOptions): void {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${file} is a folder. Name a file.`);
  if (dialect() === "sqlite" && resolve(file) === resolve(join(data, SQLITE_FILE))) {
    throw new Error(`${file} is the live database. Name another file.`);
  }
}

/** A backup replaces an earlier one or an empty file, and nothing else. */
async function refuseOtherFile(file: string): Promise<void> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  const start = found.isFile() && (await text(createReadStream(file, { end: SQLITE_HEADER.length - 1 })));
  if (start !== "" && start !== SQLITE_HEADER) throw new Error(`${file} is not a backup. Name another file.`);
}
