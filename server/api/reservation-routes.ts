import type * as v from "valibot";
import {
  announceArrival,
  type CheckoutDraft,
  cancelGuestReservation,
  checkout,
  findCheckout,
  getGuestReservation,
  getReservationStatus,
  sendShopperMessage,
} from "../../core/contract/reservations.ts";
import type { Instant } from "../../core/model/time.ts";
import { t } from "../../core/words/t.ts";
import type { Db } from "../db/tables.ts";
import type { Visitor } from "../features/auth/visitor.ts";
import { lateChangeWarning } from "../features/checkout/late-changes.ts";
import { moveReservation } from "../features/checkout/move.ts";
import { onceOnlyWarning } from "../features/checkout/once-only-codes.ts";
import { placeOrder } from "../features/checkout/place-order.ts";
import { presentReceipt, type Receipt } from "../features/checkout/receipt.ts";
import { checkBagIsAtItsKiosk } from "../features/kiosk/devices.ts";
import { markArrived } from "../features/reservations/arrival.ts";
import { addMessage } from "../features/reservations/messages.ts";
import {
  type ReservationRow,
  readByCheckoutKey,
  readOwnOrder,
  readReservation,
} from "../features/reservations/queries.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

export const reservationRoutes: Route[] = [
  route(checkout, async ({ shopper, kiosk, address, body }, services) => {
    await checkBagIsAtItsKiosk(services.db, body.uuid, kiosk);
    return presentCheckout(services, await placeOrder(services, shopper, body, address), body);
  }),

  route(findCheckout, async ({ shopper, body }, services) =>
    presentCheckout(services, await readByCheckoutKey(services.db, body, shopper), body.wanted),
  ),

  route(getGuestReservation, async ({ shopper, params }, services) => ({
    guestReservation: await readReceipt(services, shopper, params.uuid),
  })),

  route(getReservationStatus, ({ shopper, params }, { db }) => readReservation(db, params.uuid, shopper)),

  route(cancelGuestReservation, ({ shopper, params }, services) =>
    changeOrder(services, shopper, params.uuid, (db, id, now) =>
      moveReservation(db, { id, to: "cancelled", by: "shopper" }, now),
    ),
  ),

  route(announceArrival, async ({ shopper, params: { uuid: named }, query }, services) => {
    const uuid =
      typeof named === "number" ? (await readOwnOrder(services.db, shopper?.id ?? 0, named)).uuid : named;
    return changeOrder(services, shopper, uuid, (db, id, now) => markArrived(db, id, query.vehicle, now));
  }),

  route(sendShopperMessage, ({ shopper, params, body: { body } }, services) =>
    changeOrder(services, shopper, params.uuid, (db, id, now) =>
      addMessage(db, id, { sender: "shopper", body }, now),
    ),
  ),
];

async function presentCheckout(
  { db, now }: Services,
  order: ReservationRow,
  wanted: CheckoutDraft | null | undefined,
): Promise<v.InferInput<typeof checkout.response>> {
  const reservation = await presentReceipt(db, order, now());
  const warnings = [wanted && lateChangeWarning(order, wanted), await onceOnlyWarning(db, reservation)];
  return {
    message: reservation.waiting
      ? t("Your order is waiting for the store to accept it.")
      : t("Your order has been placed."),
    warning_message: warnings.filter(Boolean).join(" ") || null,
    reservation,
    // A guest has proved no contact, so the answer never says whether it belongs to an account.
    contact: { is_registered: order.user_id !== null },
  };
}

async function readReceipt({ db, now }: Services, shopper: Visitor, uuid: string): Promise<Receipt> {
  return presentReceipt(db, await readReservation(db, uuid, shopper), now());
}

async function changeOrder(
  services: Services,
  shopper: Visitor,
  uuid: string,
  change: (transaction: Db, id: number, now: Instant) => Promise<unknown>,
): Promise<{ reservation: Receipt }> {
  const { id } = await readReservation(services.db, uuid, shopper);
  await services.db.transaction().execute((transaction) => change(transaction, id, services.now()));
  return { reservation: await readReceipt(services, shopper, uuid) };
}
