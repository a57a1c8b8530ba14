import { randomUUID } from "node:crypto";
import type { CheckoutRequest } from "../../../core/contract/reservations.ts";
import type { Instant } from "../../../core/model/fulfilment.ts";
import { formatMoney, toDollars } from "../../../core/model/money.ts";
import { modeSettings } from "../../../core/rules/mode-settings.ts";
import type { Slot } from "../../../core/rules/slots.ts";
import type { Db } from "../../db/tables.ts";
import { ApiError } from "../../http/api-error.ts";
import { type Bag, loadBag } from "../carts/bag.ts";
import { presentLines, presentTotals } from "../carts/present.ts";
import { type CartRow, lockCart, pending } from "../carts/queries.ts";
import { lockStore } from "../stores/queries.ts";
import { checkCustomer, contactOf, isSameContact } from "./customer.ts";

/** Turns a cart into its one reservation, in one transaction, and returns the reservation's uuid. */
export function placeOrder(db: Db, request: CheckoutRequest, now: Instant): Promise<string> {
  return db.transaction().execute(async (transaction) => {
    const cart = await lockCart(transaction, request.uuid, now);
    const repeated = await repeatedOrder(transaction, cart, request);
    if (repeated) return repeated;

    const stockVersion = await lockStore(transaction, pending(cart).store_id);
    const bag = await loadBag(transaction, { ...cart, reservation_mode: request.reservation_mode }, now);
    const [blocker] = bag.blockers;
    if (blocker) throw new ApiError(blocker.code, blocker.message);
    checkCustomer(request.customer, bag.store, now);
    const terms = { slot: chosenSlot(bag, request), paymentMethod: chosenPayment(bag, request) };
    checkTotal(bag, request);

    await takeStock(transaction, bag, stockVersion);
    return recordOrder(transaction, bag, request, terms, now);
  });
}

/** A double click or a retry after a lost answer gets the order that it already placed. */
async function repeatedOrder(db: Db, cart: CartRow, request: CheckoutRequest): Promise<string | null> {
  if (cart.status === "pending") return null;
  const order = await db
    .selectFrom("reservations")
    .selectAll()
    .where("cart_id", "=", cart.id)
    .executeTakeFirst();
  return order && isSameContact(order, contactOf(request.customer)) ? order.uuid : null;
}

function chosenSlot({ slots, cart }: Bag, { slot }: CheckoutRequest): Slot {
  if (!slot) throw new ApiError("slot_required", `A ${cart.reservation_mode} time is required.`);
  const open = slots.find(({ from, to }) => from === slot.from && to === slot.to);
  if (!open)
    throw new ApiError("slot_unavailable", "That time is no longer available. Please choose another.");
  return open;
}

function chosenPayment({ store, cart }: Bag, request: CheckoutRequest): string {
  const { paymentOptions } = modeSettings(store, cart.reservation_mode);
  const method = paymentOptions.find(
    (it) => it.toLowerCase() === request.payment_method.trim().toLowerCase(),
  );
  if (method) return method;
  throw new ApiError(
    "payment_method_unavailable",
    `Please choose a payment method that ${store.name} accepts: ${paymentOptions.join(", ")}.`,
  );
}

function checkTotal({ priced: { totals } }: Bag, request: CheckoutRequest): void {
  if (totals.total === request.expected_total) return;
  const total = formatMoney(toDollars(totals.total));
  throw new ApiError("total_changed", `Your total has been updated to ${total}. Please review your bag.`);
}

async function takeStock(db: Db, { store, lines }: Bag, stockVersion: number): Promise<void> {
  for (const { product, offer, count } of lines) {
    if (offer.stock === null) continue;
    await db
      .updateTable("offers")
      .set((row) => ({ stock: row("stock", "-", count), stock_version: stockVersion }))
      .where((row) => row.and({ store_id: store.id, product_id: product.id, weight: offer.weight }))
      .execute();
  }
}

async function recordOrder(
  db: Db,
  bag: Bag,
  request: CheckoutRequest,
  { slot, paymentMethod }: { slot: Slot; paymentMethod: string },
  now: Instant,
): Promise<string> {
  const { cart } = bag;
  const { id, uuid } = await db
    .insertInto("reservations")
    .values({
      uuid: randomUUID(),
      cart_id: cart.id,
      store_id: cart.store_id,
      status: "verification",
      reservation_mode: cart.reservation_mode,
      slot_from: slot.from,
      slot_to: slot.to,
      ...contactOf(request.customer),
      payment_method: paymentMethod,
      message: request.message?.trim() || null,
      total: bag.priced.totals.total,
      totals: JSON.stringify(presentTotals(bag)),
      created_at: now,
    })
    .returning(["id", "uuid"])
    .executeTakeFirstOrThrow();

  const lines = presentLines(bag).map((line) => ({
    reservation_id: id,
    product_id: line.product_id,
    weight: line.price_id,
    count: line.count,
    total: line.discounted_total,
    details: JSON.stringify(line),
  }));
  await db.insertInto("reservation_lines").values(lines).execute();
  await db
    .updateTable("carts")
    .set({ status: "reserved", reservation_mode: cart.reservation_mode })
    .where("id", "=", cart.id)
    .execute();
  return uuid;
}
