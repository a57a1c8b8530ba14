import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

const SHORTEST_KEY = 32;

export interface KeyLocation {
  dataDir: string;
  /** `ENCRYPTION_KEY`, which takes the file's place. */
  encryptionKey?: string | undefined;
}

export function keyFile({ dataDir }: KeyLocation): string {
  return join(dataDir, "encryption.key");
}

export function describeKeyPlace(location: KeyLocation): string {
  return location.encryptionKey ? "ENCRYPTION_KEY" : keyFile(location);
}

/** The current key first, and then those that it replaced. */
export function readSecrets(location: KeyLocation): string[] {
  const file = keyFile(location);
  const text = location.encryptionKey || (existsSync(file) ? readFileSync(file, "utf8") : "");
  const secrets = text.split(/[\s,]+/).filter(Boolean);
  if (secrets.every(({ length }) => length >= SHORTEST_KEY)) return secrets;
  throw new Error(
    `A key in ${describeKeyPlace(location)} is under ${SHORTEST_KEY} characters. Make one with: openssl rand -base64 32`,
  );
}

export function newSecret(): string {
  return randomBytes(32).toString("base64");
}

/** Of several processes that start at once, one makes the file and the others find it whole. */
export function makeKeyFile(location: KeyLocation): void {
  writeDurably(keyFile(location), [newSecret()], (draft, file) => {
    try {
      linkSync(draft, file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  });
}

export function replaceKeyFile(location: KeyLocation, secrets: string[]): void {
  writeDurably(keyFile(location), secrets, renameSync);
}

/** It must be on the disk before anything is sealed with it. */
function writeDurably(file: string, secrets: string[], put: (draft: string, file: string) => void): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  try {
    writeFileSync(draft, `${secrets.join("\n")}\n`, { mode: 0o600, flush: true });
    put(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  // Windows cannot open a folder.
  if (process.platform === "win32") return;
  const folder = openSync(dirname(file), "r");
  fsyncSync(folder);
  closeSync(folder);
}
