import type { Context, MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import { expectsOtherContract } from "../../core/contract/version.ts";
import { KIOSK_COOKIE, KIOSK_HEADER } from "../../core/model/kiosk.ts";
import { Editions } from "../features/menu/editions.ts";
import type { Services } from "../services.ts";
import { type Copy, copyOf, encodingFor, sendCopy } from "./copy.ts";

export const MENU_CACHE_BYTES = 8 * 1024 ** 2;
/** Of an entry's own objects, roughly. */
const OVERHEAD_BYTES = 1024;

interface Entry {
  storeId: number;
  /** The edition of the store that was read before `copy` was begun. */
  edition?: string;
  copy?: Promise<Copy | null>;
}

const sharedAnswers = new WeakMap<Request, number>();

/** Declares that the answer is the same for every guest, and changes only with the store's edition. */
export function shareAnswer(request: Request, storeId: number): void {
  sharedAnswers.set(request, storeId);
}

/** The store that the answer was shared for. */
export function sharedFor(request: Request): number | undefined {
  return sharedAnswers.get(request);
}

/**
 * Compresses shared answers, and keeps those that are asked for twice: the first request only tells whose
 * edition to check, and most searches never come again. Every hit checks the edition in the database.
 */
export function menuCache({ db, now }: Services, maxSize: number = MENU_CACHE_BYTES): MiddlewareHandler {
  const editions = new Editions(db, now);
  const entries = new LRUCache<string, Entry>({ maxSize });
  const keep = (key: string, entry: Entry, bytes = 0): void => {
    entries.set(key, entry, { size: OVERHEAD_BYTES + key.length + bytes });
  };

  return async (c, next) => {
    const key = keyOf(c);
    const answer = async (): Promise<Copy | null> => {
      await next();
      if (sharedFor(c.req.raw) === undefined || c.res.status !== 200) return null;
      const copy = await copyOf(c.res, encodingFor(c));
      // Or Hono would merge the old headers into the new answer.
      c.res = undefined;
      c.res = sendCopy(c, copy);
      return copy;
    };

    const storeId = key === null ? undefined : entries.get(key)?.storeId;
    if (key === null || storeId === undefined) {
      const owner = (await answer()) ? sharedFor(c.req.raw) : undefined;
      if (key !== null && owner !== undefined) keep(key, { storeId: owner });
      return;
    }

    // During an outage the handlers say what is wrong.
    const edition = await editions.of(storeId).catch(() => null);
    const kept = entries.peek(key);
    const copy = kept?.storeId === storeId && kept.edition === edition && (await kept.copy);
    if (copy) return sendCopy(c, copy);
    if (edition === null) return void (await answer());

    // Those who ask meanwhile wait for this one rendering.
    const made = answer().then((it) => (sharedFor(c.req.raw) === storeId ? it : null));
    const entry = { storeId, edition, copy: made.catch(() => null) };
    keep(key, entry);
    const fresh = await made;
    if (entries.peek(key) !== entry) return;
    // A new object, since the cache weighs a value only once.
    if (fresh) keep(key, { ...entry }, fresh.bytes.length);
    else entries.delete(key);
  };
}

/** Null when the answer may depend on who asks. */
function keyOf(c: Context): string | null {
  const { req } = c;
  const isPlainGuest =
    req.method === "GET" &&
    !req.header("Authorization") &&
    !req.header("Origin") &&
    !req.header(KIOSK_HEADER) &&
    !req.header("Cookie")?.includes(KIOSK_COOKIE) &&
    !expectsOtherContract(req.header("Accept"));
  if (!isPlainGuest) return null;
  return `${req.header("Sec-Fetch-Dest") === "document"} ${req.header("Accept-Encoding")} ${req.url}`;
}
