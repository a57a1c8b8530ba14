import { randomUUID } from "node:crypto";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { APP_MODES } from "../../../core/app-modes.ts";
import type { NewCart } from "../../../core/contract/carts.ts";
import type { DeliveryAddress } from "../../../core/model/fulfilment.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Instant } from "../../../core/model/time.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { offeredModes } from "../../../core/rules/mode-settings.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedAddress } from "../../db/stored/orders.ts";
import type { CartRow, Db, Tables } from "../../db/tables.ts";
import type { Visitor } from "../auth/visitor.ts";
import type { KioskRow } from "../kiosk/devices.ts";

export interface CartLine {
  product_id: number;
  weight: Weight;
  count: number;
}

/** A guest's cart opens to its uuid. A shopper's needs their session too. */
export function isOpenTo(visitor: Visitor): (row: ExpressionBuilder<Tables, "carts">) => Expression<SqlBool> {
  return (row) =>
    row.or([row("carts.user_id", "is", null), ...(visitor ? [row("carts.user_id", "=", visitor.id)] : [])]);
}

/** A cart to start, with the kiosk whose token came with the call. */
export type CartStart = NewCart & { kiosk?: KioskRow | null };

export function insertCart(
  db: Db,
  store: Store,
  { kiosk, ...cart }: CartStart,
  now: Instant,
): Promise<CartRow> {
  if (kiosk && kiosk.store_id !== store.id)
    throw new ApiError("forbidden", t("This kiosk is another store's."));
  return db
    .insertInto("carts")
    .values({
      uuid: randomUUID(),
      store_id: cart.store_id,
      status: "pending",
      reservation_mode: kiosk ? "kiosk" : (offeredModes(store)[0] ?? "pickup"),
      kiosk_id: kiosk?.id ?? null,
      app_mode: cart.app_mode ?? APP_MODES.find((mode) => mode === cart.app_mode_name) ?? "default",
      device_id: cart.j_device_id ?? null,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function readCart(db: Db, uuid: string, visitor: Visitor): Promise<CartRow> {
  return found(
    await db.selectFrom("carts").selectAll().where("uuid", "=", uuid).where(isOpenTo(visitor)).execute(),
  );
}

export function findPendingCart(
  db: Db,
  uuid: string,
  storeId: number,
  visitor: Visitor,
): Promise<CartRow | undefined> {
  return db
    .selectFrom("carts")
    .selectAll()
    .where((row) => row.and({ uuid, store_id: storeId, status: "pending" }))
    .where(isOpenTo(visitor))
    .executeTakeFirst();
}

/** Only for a cart that this transaction holds. */
export async function saveCart(transaction: Db, cart: CartRow): Promise<CartRow> {
  const { id, uuid, store_id, ...fields } = cart;
  await transaction.updateTable("carts").set(fields).where("id", "=", id).execute();
  return cart;
}

export function addressOf(row: { delivery_address: string | null }): DeliveryAddress | null {
  return row.delivery_address === null ? null : storedAddress.read(row.delivery_address);
}

/** Holds the cart until the transaction ends, so that a change cannot slip in beside its checkout. */
export async function lockCart(
  transaction: Db,
  uuid: string,
  visitor: Visitor,
  now: Instant,
): Promise<CartRow> {
  return found(
    await transaction
      .updateTable("carts")
      .set({ updated_at: now })
      .where("uuid", "=", uuid)
      .where(isOpenTo(visitor))
      .returningAll()
      .execute(),
  );
}

function found([cart]: CartRow[]): CartRow {
  if (!cart) throw new ApiError("cart_not_found", t("Cart not found"));
  return cart;
}

export function pending(cart: CartRow): CartRow {
  if (cart.status !== "pending") throw new ApiError("cart_not_pending", t("Cart is not pending"));
  return cart;
}

/** In the order they were first added. */
export function readLines(
  db: Db,
  cartId: number,
): Promise<Pick<Tables["cart_lines"], "product_id" | "weight" | "count">[]> {
  return db
    .selectFrom("cart_lines")
    .select(["product_id", "weight", "count"])
    .where("cart_id", "=", cartId)
    .orderBy("id")
    .execute();
}

/** Sets the count rather than adding to it, so that a retry is safe. Zero removes the line. */
export async function writeLine(
  db: Db,
  cartId: number,
  { product_id, weight, count }: CartLine,
): Promise<void> {
  if (count === 0) {
    await db
      .deleteFrom("cart_lines")
      .where((row) => row.and({ cart_id: cartId, product_id, weight }))
      .execute();
    return;
  }
  await db
    .insertInto("cart_lines")
    .values({ cart_id: cartId, product_id, weight, count })
    .onConflict((conflict) => conflict.columns(["cart_id", "product_id", "weight"]).doUpdateSet({ count }))
    .execute();
}
