import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import type { HandlerRequest } from "../../../core/contract/endpoint.ts";
import type { getPicture } from "../../../core/contract/staff/stores.ts";
import { PICTURE_WIDTHS } from "../../../core/model/pictures.ts";
import { DAY, type Instant, MINUTE, SECOND } from "../../../core/model/time.ts";
import { notFound } from "../../api-error.ts";
import { storedProduct } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { findStore } from "../stores/queries.ts";
import { scaledWebp } from "./scale.ts";

type Asked = HandlerRequest<typeof getPicture>["query"];

/** A shop may put another picture at the same address. */
export const COPIES_KEPT = 7 * DAY;
const LARGEST = Math.max(...PICTURE_WIDTHS);
const MOST_BYTES_A_STORE = 2 * 1024 ** 3;
const FETCH = { timeoutMs: 15 * SECOND, maxBytes: 25 * 1024 ** 2, followRedirects: true };
/** For each store, so that one whose picture host hangs holds up no other. */
const FETCHES = { atOnce: 4, waiting: 200 };
const RETRY_AFTER = 10 * MINUTE;

interface Workshop {
  making: Map<string, Promise<Buffer>>;
  /** When each address that could not be fetched may be tried again. */
  failed: LRUCache<string, Instant>;
  fetches: Map<number, LimitFunction>;
}

const workshops = new WeakMap<Db, Workshop>();

function workshopOf(db: Db): Workshop {
  const workshop = workshops.get(db) ?? {
    making: new Map(),
    failed: new LRUCache({ max: 10_000 }),
    fetches: new Map(),
  };
  workshops.set(db, workshop);
  return workshop;
}

export function uploadDigest(address: string): string | undefined {
  return /^\/api\/v1\/images\/([\da-f]{64})$/.exec(address)?.[1];
}

/** Makes it on the first request, from the largest copy, so that a link is fetched once. */
export async function scaledCopy(services: Services, asked: Asked): Promise<Buffer> {
  const { db, now } = services;
  const key = { source: createHash("sha256").update(asked.src).digest("hex"), width: asked.width };
  const kept = await db
    .selectFrom("scaled_pictures")
    .select("bytes")
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (kept) return kept.bytes;

  const store_id = await ownerOf(db, asked);
  const make = async (): Promise<Buffer> => {
    const isFetched = asked.width === LARGEST && !uploadDigest(asked.src);
    const bytes = await (isFetched
      ? fetchScaled(services, asked.src, store_id)
      : scaledWebp(await sourceOf(services, asked), asked.width));
    await db
      .insertInto("scaled_pictures")
      .values({ ...key, store_id, size: bytes.length, made_at: now(), bytes })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return bytes;
  };
  const { making } = workshopOf(db);
  const name = `${key.source} ${key.width}`;
  const copy = making.get(name) ?? make().finally(() => making.delete(name));
  making.set(name, copy);
  return copy;
}

/** Only what a store's own records name is ever fetched. */
async function ownerOf(db: Db, { src, store_id = 0, product_id }: Asked): Promise<number> {
  const digest = uploadDigest(src);
  if (digest) {
    const image = await db
      .selectFrom("images")
      .select("store_id")
      .where("digest", "=", digest)
      .executeTakeFirst();
    return image?.store_id ?? notFound("Picture");
  }
  const product =
    product_id &&
    (await db
      .selectFrom("products")
      .select("details")
      .where((row) => row.and({ store_id, id: product_id }))
      .executeTakeFirst());
  const named = product
    ? storedProduct.readShared(product.details).photos.map(({ urls }) => urls.original)
    : [(await findStore(db, store_id))?.photo];
  return named.includes(src) ? store_id : notFound("Picture");
}

async function sourceOf(services: Services, asked: Asked): Promise<Buffer> {
  const digest = uploadDigest(asked.src);
  if (!digest) return scaledCopy(services, { ...asked, width: LARGEST });
  return (
    await services.db
      .selectFrom("images")
      .select("bytes")
      .where("digest", "=", digest)
      .executeTakeFirstOrThrow()
  ).bytes;
}

/** Whatever goes wrong is a 404, on which the widget turns to the link itself. */
async function fetchScaled(
  { db, guardedFetch, now }: Services,
  src: string,
  storeId: number,
): Promise<Buffer> {
  const { failed, fetches } = workshopOf(db);
  const inTurn = fetches.get(storeId) ?? pLimit(FETCHES.atOnce);
  fetches.set(storeId, inTurn);
  const { used } = await db
    .selectFrom("scaled_pictures")
    .select((copies) => copies.fn.sum<number | null>("size").as("used"))
    .where("store_id", "=", storeId)
    .executeTakeFirstOrThrow();
  const isFull = (used ?? 0) > MOST_BYTES_A_STORE || inTurn.pendingCount >= FETCHES.waiting;
  if (isFull || (failed.get(src) ?? 0) > now()) notFound("Picture");
  return inTurn(async () => {
    const answer = await guardedFetch(src, {
      ...FETCH,
      headers: { accept: "image/webp,image/jpeg,image/png" },
    });
    if (!answer.ok) notFound("Picture");
    return scaledWebp(Buffer.from(await answer.arrayBuffer()), LARGEST);
  }).catch(() => {
    failed.set(src, now() + RETRY_AFTER);
    return notFound("Picture");
  });
}
