import { readStored, writeStored } from "./storage.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const ID_LENGTH = 21;

export const VISITOR_KEY = "visitor-id";

/** A random id for this browser: the server's, or until that comes our own. Nothing about the device goes into it. */
export function visitorId(): string {
  const stored = readStored<string>(VISITOR_KEY);
  if (stored?.length === ID_LENGTH) return stored;
  const id = randomId();
  writeStored(VISITOR_KEY, id);
  return id;
}

export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}
