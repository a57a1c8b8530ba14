import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { connect, type DatabaseLocation, openDatabase, refuseIfMoved, SQLITE_FILE } from "../db/open.ts";
import type { Db } from "../db/tables.ts";

export interface DataOptions {
  data: string;
}

/** A command that works on the shop's data. */
export function dataCommand(name: string): Command {
  return new Command(name).option("--data <dir>", "the folder that holds the database", "data");
}

export function dataLocation(options: DataOptions): DatabaseLocation {
  return {
    dataDir: options.data,
    databaseUrl: process.env.DATABASE_URL,
    encryptionKey: process.env.ENCRYPTION_KEY,
  };
}

export async function withData<T>(
  options: DataOptions,
  work: (db: Db) => Promise<T>,
  deadlineMs?: number,
): Promise<T> {
  const db = await openDatabase(dataLocation(options), deadlineMs);
  return work(db).finally(() => db.destroy());
}

/** For commands to which a new, empty database would be a mistyped folder or address. */
export async function requireData(options: DataOptions): Promise<void> {
  const location = dataLocation(options);
  if (!location.databaseUrl) return requireSqliteFile(options);
  const db = await connect(location);
  const tables = await db.introspection.getTables().finally(() => db.destroy());
  if (!tables.some(({ name }) => name === "reservation_lines")) {
    throw new Error("There is no shop in the database at DATABASE_URL. Unset it to use a SQLite folder.");
  }
}

export function requireSqliteFile({ data }: DataOptions): void {
  refuseIfMoved(data);
  if (existsSync(join(data, SQLITE_FILE))) return;
  throw new Error(`There is no database in ${data}. Name its folder with --data.`);
}

export function publicUrlOption(): Option {
  return new Option("--public-url <url>", "the server's address in links, such as https://menu.example.com")
    .env("PUBLIC_URL")
    .argParser((text) => {
      if (/^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
      throw new InvalidArgumentError("Expected an address without a path, such as https://menu.example.com.");
    });
}

export function networkList(text: string): string[] {
  const networks = text.split(/[\s,]+/).filter(Boolean);
  for (const network of networks) {
    const [, address = "", bits = "1"] = network.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
    const width = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
    if (Number(bits) < 1 || Number(bits) > width) {
      throw new InvalidArgumentError(`${network} is not an IP address or a range such as 10.0.0.0/8.`);
    }
  }
  return networks;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}
