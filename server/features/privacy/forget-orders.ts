import type { SelectQueryBuilder } from "kysely";
import { CUSTOMER_TYPES } from "../../../core/model/customer-type.ts";
import { DAY, HOUR } from "../../../core/model/time.ts";
import { limitingStore } from "../../../core/places/limit-policy.ts";
import { IN_PROGRESS_STATUSES } from "../../../core/rules/reservation-status.ts";
import { batches } from "../../batches.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { giveWay } from "../../give-way.ts";
import type { Job } from "../../job.ts";
import type { Services } from "../../services.ts";
import { longestWindow } from "../limits/purchases.ts";
import { allStores } from "../stores/all-stores.ts";

const AT_ONCE = 50;

const NOBODY = {
  email: "",
  phone: "",
  birth_date: null,
  delivery_address: null,
  external_id: null,
  mmj_id_number: null,
  message: null,
  vehicle: null,
  address_hash: null,
};

/** The sales stay in the store's books, with no person on them. */
export async function forgetOrders(
  db: Db,
  orders: SelectQueryBuilder<Tables, "reservations", { id: number }>,
  [first_name, last_name]: [string, string],
): Promise<void> {
  await db
    .updateTable("reservation_events")
    .set({ reason: null })
    .where("reservation_id", "in", orders)
    .execute();
  for (const table of ["uploads", "till_orders", "reservation_messages"] as const)
    await db.deleteFrom(table).where("reservation_id", "in", orders).execute();
  const name = { first_name, last_name, search_text: `${first_name} ${last_name}`.toLowerCase() };
  await db
    .updateTable("reservations")
    .set((row) => ({
      ...NOBODY,
      ...name,
      attribution: "{}",
      forgotten: 1,
      revision: row("revision", "+", 1),
    }))
    .where("id", "in", orders)
    .execute();
}

export const FORGET_OLD_ORDERS: Job = {
  name: "forget old orders",
  every: HOUR,
  async run({ db, now }: Services, stopping: AbortSignal): Promise<void> {
    for (const store of await allStores(db)) {
      if (store.personal_details_days === null) continue;
      // Purchase limits find a shopper's earlier orders by these details.
      const windows = CUSTOMER_TYPES.map((type) => longestWindow(limitingStore(store), type) + 1);
      const before = now() - Math.max(store.personal_details_days, ...windows) * DAY;
      const due = await db
        .selectFrom("reservations")
        .select(["id", "cart_id"])
        .where((row) => row.and({ store_id: store.id, forgotten: 0 }))
        .where("created_at", "<", before)
        .where("slot_to", "<", before)
        .where("status", "not in", IN_PROGRESS_STATUSES)
        .execute();
      for (const batch of batches(due, AT_ONCE)) {
        if (stopping.aborted) return;
        await db.transaction().execute(async (transaction) => {
          const orders = transaction
            .selectFrom("reservations")
            .select("id")
            .where(
              "id",
              "in",
              batch.map(({ id }) => id),
            );
          await forgetOrders(transaction, orders, ["Details", "removed"]);
          await transaction
            .updateTable("carts")
            .set({ device_id: null })
            .where(
              "id",
              "in",
              batch.map(({ cart_id }) => cart_id),
            )
            .execute();
        });
        await giveWay();
      }
    }
  },
};
