import { randomUUID } from "node:crypto";
import type { SelectQueryBuilder } from "kysely";
import type { Download } from "../../../core/contract/endpoint.ts";
import type { DocumentKind } from "../../../core/contract/uploads.ts";
import type { Instant } from "../../../core/model/time.ts";
import { DAY } from "../../../core/model/time.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { groupBy } from "../../group-by.ts";
import type { Visitor } from "../auth/visitor.ts";
import { isOpenTo } from "../carts/queries.ts";
import { lockStore } from "../stores/queries.ts";

const KEPT_WITHOUT_ORDER = DAY;
const KEPT_AFTER_SLOT = 7 * DAY;

/** Anyone can start a cart, so this is what bounds the room that strangers can take: 80 MB a store. */
const MOST_WITHOUT_ORDER = 200;

export interface DocumentSummary {
  uuid: string;
  kind: DocumentKind;
  content_type: string;
}

export function documentUrl(uuid: string): string {
  return `/api/v1/uploads/${uuid}`;
}

/** A cart holds one document of each kind, so a second one replaces the first. */
export async function saveDocument(
  transaction: Db,
  storeId: number,
  document: { cart_id: number; kind: DocumentKind; content_type: string; bytes: Buffer; uploader: string },
  now: Instant,
): Promise<string> {
  const { cart_id, kind } = document;
  const uuid = randomUUID();
  // Checkout holds the same lock, so a document cannot be trimmed between being checked and being attached.
  await lockStore(transaction, storeId);
  await transaction
    .deleteFrom("uploads")
    .where((row) => row.and({ cart_id, kind }))
    .execute();
  await transaction
    .insertInto("uploads")
    .values({
      ...document,
      bytes: keyringOf(transaction).seal(document.bytes),
      uuid,
      expires_at: now + KEPT_WITHOUT_ORDER,
    })
    .execute();
  await trimUnclaimed(transaction, storeId);
  return uuid;
}

/**
 * A store keeps only so many documents that are on no order, or on one that is called off or waits for staff.
 * Whoever sent the most loses their oldest, so a flood pushes out only itself.
 */
async function trimUnclaimed(transaction: Db, storeId: number): Promise<void> {
  const unclaimed = await transaction
    .selectFrom("uploads")
    .innerJoin("carts", "carts.id", "uploads.cart_id")
    .leftJoin("reservations", "reservations.id", "uploads.reservation_id")
    .select(["uploads.uuid", "uploader"])
    .where("carts.store_id", "=", storeId)
    .where("uploader", "is not", null)
    .where((row) =>
      row.or([
        row("reservation_id", "is", null),
        row("reservations.status", "in", RELEASED_STATUSES),
        row("waiting_reason", "is not", null),
      ]),
    )
    .orderBy("carts.updated_at")
    .orderBy("carts.id")
    .execute();
  const senders = [...groupBy(unclaimed, ({ uploader }) => uploader).values()];
  for (let count = unclaimed.length; count > MOST_WITHOUT_ORDER; count--) {
    const oldest = senders.reduce((most, sent) => (sent.length > most.length ? sent : most)).shift();
    await transaction
      .deleteFrom("uploads")
      .where("uuid", "=", oldest?.uuid ?? "")
      .execute();
  }
}

export function listCartDocuments(db: Db, cartId: number, now: Instant): Promise<DocumentSummary[]> {
  return db
    .selectFrom("uploads")
    .select(["uuid", "kind", "content_type"])
    .where("cart_id", "=", cartId)
    .where("expires_at", ">", now)
    .execute();
}

export function listDocuments(db: Db, reservationId: number): Promise<DocumentSummary[]> {
  return db
    .selectFrom("uploads")
    .select(["uuid", "kind", "content_type"])
    .where("reservation_id", "=", reservationId)
    .orderBy("kind")
    .execute();
}

/** Hands the named documents to the order, and deletes the cart's others. */
export async function attachDocuments(
  transaction: Db,
  order: { id: number; cart_id: number; slot_to: Instant },
  documents: readonly DocumentSummary[],
): Promise<void> {
  for (const { uuid } of documents) {
    await transaction
      .updateTable("uploads")
      .set({ reservation_id: order.id, expires_at: order.slot_to + KEPT_AFTER_SLOT })
      .where("uuid", "=", uuid)
      .execute();
  }
  await transaction
    .deleteFrom("uploads")
    .where("cart_id", "=", order.cart_id)
    .where("reservation_id", "is", null)
    .execute();
}

/** For an order whose time has changed. */
export async function keepDocumentsFor(
  transaction: Db,
  order: { id: number; slot_to: Instant },
): Promise<void> {
  await transaction
    .updateTable("uploads")
    .set({ expires_at: order.slot_to + KEPT_AFTER_SLOT })
    .where("reservation_id", "=", order.id)
    .execute();
}

/** For staff: a document that came with an order to their store. Who opens it is recorded first. */
export async function readDocument(
  db: Db,
  storeId: number,
  uuid: string,
  viewer: { staff_id: number | null; name: string | null; created_at: Instant },
): Promise<Download> {
  const file = await filesNamed(db, uuid).where("carts.store_id", "=", storeId).executeTakeFirst();
  if (!file?.reservation_id) documentNotFound();
  await db
    .insertInto("document_views")
    .values({ reservation_id: file.reservation_id, kind: file.kind, ...viewer })
    .execute();
  return { content: keyringOf(db).open(file.bytes), contentType: file.content_type };
}

/** For the shopper, who proves it is theirs with the cart's uuid. */
export async function readOwnDocument(
  db: Db,
  cartUuid: string,
  uuid: string,
  visitor: Visitor,
): Promise<Download> {
  const file = await filesNamed(db, uuid)
    .where("carts.uuid", "=", cartUuid)
    .where(isOpenTo(visitor))
    .executeTakeFirst();
  if (!file) documentNotFound();
  return { content: keyringOf(db).open(file.bytes), contentType: file.content_type };
}

function filesNamed(
  db: Db,
  uuid: string,
): SelectQueryBuilder<
  Tables,
  "uploads" | "carts",
  Pick<Tables["uploads"], "content_type" | "bytes" | "kind" | "reservation_id">
> {
  return db
    .selectFrom("uploads")
    .innerJoin("carts", "carts.id", "uploads.cart_id")
    .select(["content_type", "bytes", "kind", "reservation_id"])
    .where("uploads.uuid", "=", uuid);
}

function documentNotFound(): never {
  throw new ApiError("upload_not_found", t("Document not found"));
}
