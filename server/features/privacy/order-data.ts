import * as v from "valibot";
import { Reservation } from "../../../core/contract/reservations.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { storedAgreements, storedAttribution } from "../../db/stored/orders.ts";
import type { Db } from "../../db/tables.ts";
import type { UserRow } from "../accounts/users.ts";
import { addressOf, readLines } from "../carts/queries.ts";
import { presentReceipt } from "../checkout/receipt.ts";
import { finishOpenStep, openSteps } from "../checkout/steps.ts";
import { countOrdersInProgress, lockReservation } from "../reservations/queries.ts";
import { forgetOrders } from "./forget-orders.ts";
import { photosByKind } from "./identity-data.ts";
import type { PersonalData } from "./personal-data.ts";

export const ORDER_DATA: PersonalData = {
  name: "shopping",
  export: async (db, user) => ({ orders: await exportOrders(db, user), bags: await exportBags(db, user) }),

  /** The sale stays in the store's books, with no person on it. Its `user_id` stays too, so that its uuid opens nothing. */
  async erase(db, { id }, now): Promise<void> {
    const orders = db.selectFrom("reservations").select("id").where("user_id", "=", id);
    // Or undoing an order's last step could reopen it for nobody.
    for (const { reservation_id } of await openSteps(db).where("reservation_id", "in", orders).execute()) {
      await finishOpenStep(db, await lockReservation(db, reservation_id), now);
    }
    if ((await countOrdersInProgress(db, id)) > 0) {
      const message = t(
        "You have an order in progress. You can delete your account once it is completed or cancelled.",
      );
      throw new ApiError("conflict", message);
    }
    await forgetOrders(db, orders, ["Deleted", "account"]);
    await db.deleteFrom("carts").where("user_id", "=", id).where("status", "=", "pending").execute();
    await db.updateTable("carts").set({ device_id: null }).where("user_id", "=", id).execute();
  },
};

async function exportOrders(db: Db, user: UserRow): Promise<unknown[]> {
  const rows = await db
    .selectFrom("reservations")
    .selectAll()
    .where("user_id", "=", user.id)
    .orderBy("id")
    .execute();
  const orders = [];
  for (const row of rows) {
    const { store, ...receipt } = v.parse(Reservation, await presentReceipt(db, row, row.updated_at));
    const { first_name, last_name, email, phone, birth_date } = row;
    const mmj_id_number = keyringOf(db).open(row.mmj_id_number);
    orders.push({
      ...receipt,
      store: store.name,
      customer: { first_name, last_name, email, phone, birth_date, mmj_id_number },
      agreements: storedAgreements.read(row.agreements),
      attribution: storedAttribution.read(row.attribution),
      photos: await exportPhotos(db, row.cart_id),
    });
  }
  return orders;
}

async function exportBags(db: Db, user: UserRow): Promise<unknown[]> {
  const carts = await db
    .selectFrom("carts")
    .selectAll()
    .where((row) => row.and({ user_id: user.id, status: "pending" }))
    .execute();
  const bags = [];
  for (const cart of carts) {
    bags.push({
      store_id: cart.store_id,
      delivery_address: addressOf(cart),
      products: await readLines(db, cart.id),
      photos: await exportPhotos(db, cart.id),
    });
  }
  return bags;
}

async function exportPhotos(db: Db, cartId: number): Promise<Record<string, string>> {
  return photosByKind(db, await db.selectFrom("uploads").selectAll().where("cart_id", "=", cartId).execute());
}
