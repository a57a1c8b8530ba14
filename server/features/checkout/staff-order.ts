import type * as v from "valibot";
import type { OrderSummary, StaffOrder } from "../../../core/contract/staff/orders.ts";
import type { Instant } from "../../../core/model/time.ts";
import { isWaiting } from "../../../core/rules/hoarding.ts";
import { nextStatuses, staffMayEdit } from "../../../core/rules/reservation-status.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { storedAgreements, storedAttribution, storedFlags } from "../../db/stored/orders.ts";
import type { Db } from "../../db/tables.ts";
import { presentHold } from "../limits/hold.ts";
import { loadStoredProducts } from "../menu/queries.ts";
import { reservationNotFound, slotOf } from "../reservations/queries.ts";
import { type CountedOrder, type OrderKey, selectOrders } from "../reservations/search.ts";
import { withTill } from "../reservations/till-links.ts";
import { listDocuments } from "../uploads/queries.ts";
import { presentReceipt } from "./receipt.ts";

export type PresentedOrder = v.InferInput<typeof StaffOrder>;

type Summary = v.InferInput<typeof OrderSummary>;

export function presentSummaries(db: Db, orders: CountedOrder[]): Promise<Summary[]> {
  return withTill(db, orders.map(presentSummary));
}

function presentSummary(order: CountedOrder): Omit<Summary, "till"> {
  return {
    ...order,
    slot: slotOf(order),
    amount: order.total,
    customer: { firstName: order.first_name, lastName: order.last_name },
    waiting_reason: isWaiting(order) ? order.waiting_reason : null,
    next_statuses: nextStatuses(order.status, order.reservation_mode),
    flags: storedFlags.read(order.staff_flags),
    ...presentHold(order),
  };
}

/** Another store's order is as good as missing. */
export async function readOrder(
  db: Db,
  key: OrderKey,
  now: Instant,
): Promise<PresentedOrder & { uuid: string }> {
  const order =
    (await selectOrders(db, key.store_id).where("id", "=", key.id).executeTakeFirst()) ??
    reservationNotFound();
  const [summary = reservationNotFound()] = await presentSummaries(db, [order]);
  const receipt = await presentReceipt(db, order, now);
  const products = await loadStoredProducts(
    db,
    key.store_id,
    receipt.products.map((line) => line.product_id),
  );
  const { email, phone, birth_date: birthDate } = order;
  const mmjIdNumber = keyringOf(db).open(order.mmj_id_number);
  return {
    ...order,
    ...summary,
    ...receipt,
    ...presentHold(order),
    customer: { ...summary.customer, email, phone, birthDate, mmjIdNumber },
    products: receipt.products.map((line) => ({
      ...line,
      sku:
        products.get(line.product_id)?.skus.find(({ price_id }) => price_id === line.price_id)?.sku ?? null,
    })),
    can_edit: staffMayEdit(order.status),
    documents: await listDocuments(db, order.id),
    document_views: await db
      .selectFrom("document_views")
      .selectAll()
      .where("reservation_id", "=", order.id)
      .orderBy("id")
      .execute(),
    agreements: storedAgreements.read(order.agreements),
    attribution: storedAttribution.read(order.attribution),
  };
}
