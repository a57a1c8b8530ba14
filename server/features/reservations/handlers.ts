import { checkout, getGuestReservation } from "../../../core/contract/reservations.ts";
import { type Route, route } from "../../http/route.ts";
import { placeOrder } from "./place-order.ts";
import { readReceipt } from "./receipt.ts";

export const reservationRoutes: Route[] = [
  route(checkout, async ({ body }, { db, now }) => ({
    message: "Your order has been placed.",
    warning_message: null,
    reservation: await readReceipt(db, await placeOrder(db, body, now())),
    // A guest has proved no contact, so the answer never says whether it belongs to an account.
    contact: { is_registered: false },
  })),

  route(getGuestReservation, async ({ params }, { db }) => ({
    guestReservation: await readReceipt(db, params.uuid),
  })),
];
