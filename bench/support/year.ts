import { sql } from "kysely";
import { DAY } from "../../core/model/time.ts";
import { connect } from "../../server/db/open.ts";
import type { Shop } from "./shop.ts";
import { copyRows } from "./shop.ts";
import { Shoppers } from "./shopper.ts";

const REAL_ORDERS = 100;

/** Places real orders, and copies them over the past year with other products, as completed. */
export async function addYearOfOrders(shop: Shop, total: number): Promise<void> {
  const shoppers = new Shoppers(shop);
  for (let placed = 0; placed < REAL_ORDERS; placed++) await shoppers.order(2);
  const db = await connect(shop.location);
  const times = total / REAL_ORDERS;
  await sql`pragma synchronous = off`.execute(db);
  for (let copy = 1; copy < times; copy++) {
    await db.transaction().execute(async (transaction) => {
      const moved = (column: string): string => `${column} + ${copy * REAL_ORDERS}`;
      const uuid = `uuid || '-${copy}'`;
      const ago = Math.round((364 * DAY * (times - copy)) / times);
      await copyRows(transaction, "carts", `id <= ${REAL_ORDERS}`, { id: moved("id"), uuid });
      await copyRows(transaction, "reservations", `id <= ${REAL_ORDERS}`, {
        id: moved("id"),
        cart_id: moved("cart_id"),
        uuid,
        status: "'completed'",
        email: `${copy} || email`,
        address_hash: "null",
        created_at: `created_at - ${ago} - id * ${Math.round((364 * DAY) / total)}`,
        slot_from: `slot_from - ${ago + 7 * DAY}`,
        slot_to: `slot_to - ${ago + 7 * DAY}`,
      });
      const ofOrder = { reservation_id: moved("reservation_id") };
      const real = `reservation_id <= ${REAL_ORDERS}`;
      const product_id = `1 + (id * 31 + ${copy * 7919}) % ${shop.products.length}`;
      await copyRows(transaction, "reservation_lines", real, { ...ofOrder, id: "null", product_id });
      await copyRows(transaction, "reservation_specials", real, ofOrder);
    });
  }
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
  await db.destroy();
}

export function lastYear(): string {
  const day = (ago: number): string => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10);
  return `from=${day(365)}&to=${day(0)}`;
}
