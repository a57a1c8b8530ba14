import { readStored, writeStored } from "./storage.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const ID_LENGTH = 21;

/** A random id for this browser. Nothing about the device goes into it. */
export function visitorId(): string {
  const stored = readStored<string>("visitor-id");
  if (stored) return stored;
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH));
  const id = Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
  writeStored("visitor-id", id);
  return id;
}
