import { Command, InvalidArgumentError } from "commander";
import { openDatabase } from "../db/open.ts";
import type { Db } from "../db/tables.ts";

export interface DataOptions {
  data: string;
}

/** A command that works on the shop's data. */
export function dataCommand(name: string): Command {
  return new Command(name).option("--data <dir>", "the folder that holds the database", "data");
}

export function openData(options: DataOptions): Promise<Db> {
  return openDatabase({ dataDir: options.data, databaseUrl: process.env.DATABASE_URL });
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}
