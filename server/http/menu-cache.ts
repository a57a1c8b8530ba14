import type { Context, MiddlewareHandler } from "hono";
import { LRUCache } from "lru-cache";
import { expectsOtherContract } from "../../core/contract/version.ts";
import { KIOSK_COOKIE, KIOSK_HEADER } from "../../core/model/kiosk.ts";
import { giveWay } from "../give-way.ts";
import type { Services } from "../services.ts";
import { type Copy, copyOf, encodingFor, sendCopy } from "./copy.ts";
import { type Edition, Editions, isSameEdition, type Owner, outlasts, type Sharing } from "./editions.ts";

const MENU_CACHE_BYTES = 8 * 1024 ** 2;
/** Of an entry's own objects, roughly. */
const OVERHEAD_BYTES = 1024;

interface Made {
  copy: Copy;
  sharing: Sharing;
}

interface Entry {
  owner: Owner;
  /** One in which `made` is true: at first, the one that was read before it was begun. */
  edition?: Edition;
  made?: Promise<Made | null>;
}

const sharedAnswers = new WeakMap<Request, Sharing | undefined>();

export function shareAnswer(request: Request, sharing: Sharing | undefined): void {
  sharedAnswers.set(request, sharing);
}

export function sharedFor(request: Request): Sharing | undefined {
  return sharedAnswers.get(request);
}

/**
 * Compresses shared answers, and keeps those that are asked for twice: the first request only tells whose
 * edition to check, and most searches never come again. Every hit checks the edition in the database.
 */
export function menuCache(services: Services, maxSize: number = MENU_CACHE_BYTES): MiddlewareHandler {
  const editions = new Editions(services);
  const entries = new LRUCache<string, Entry>({ maxSize });
  const keep = (key: string, entry: Entry, bytes = 0): void => {
    entries.set(key, entry, { size: OVERHEAD_BYTES + key.length + bytes });
  };

  const keptCopy = async (kept: Entry, edition: Edition): Promise<Copy | undefined> => {
    const made = await kept.made;
    if (!made || !kept.edition) return undefined;
    if (isSameEdition(kept.edition, edition)) return made.copy;
    if (!(await outlasts(made.sharing, kept.edition, edition).catch(() => false))) return undefined;
    kept.edition = edition;
    return made.copy;
  };

  return async (c, next) => {
    const key = keyOf(c);
    const answer = async (): Promise<Made | null> => {
      await next();
      const sharing = sharedFor(c.req.raw);
      if (!sharing || c.res.status !== 200) return null;
      await giveWay();
      const copy = await copyOf(c.res, encodingFor(c));
      // Or Hono would merge the old headers into the new answer.
      c.res = undefined;
      c.res = sendCopy(c, copy);
      return { copy, sharing };
    };

    const owner = key === null ? undefined : entries.get(key)?.owner;
    if (key === null || owner === undefined) {
      const made = await answer();
      if (key !== null && made) keep(key, { owner: made.sharing.owner });
      return;
    }

    // During an outage the handlers say what is wrong.
    const edition = await editions.of(owner).catch(() => null);
    if (edition === null) return void (await answer());
    // Another request may begin a rendering while this one checks the last.
    for (let kept: Entry | undefined; kept !== entries.peek(key); ) {
      kept = entries.peek(key);
      const copy = kept?.owner === owner && (await keptCopy(kept, edition));
      if (copy) return sendCopy(c, copy);
    }

    // Those who ask meanwhile wait for this one rendering.
    const made = answer().then((it) => (it?.sharing.owner === owner ? it : null));
    const entry = { owner, edition, made: made.catch(() => null) };
    keep(key, entry);
    const fresh = await made;
    if (entries.peek(key) !== entry) return;
    // A new object, since the cache weighs a value only once.
    if (fresh) keep(key, { ...entry }, fresh.copy.bytes.length);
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
