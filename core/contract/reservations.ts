import * as v from "valibot";
import { Label, LongText } from "../model/fields.ts";
import { RESERVATION_STATUSES, SCHEDULED_MODES } from "../model/fulfilment.ts";
import { OrderLine, PosCart, StoreSummary } from "./cart-shapes.ts";
import { endpoint } from "./endpoint.ts";
import { InstantIn, InstantOut, MoneyIn, MoneyOut, SecretId } from "./wire.ts";

// A missing detail is reported with the form's own message, beside the others.
const Detail = v.nullish(Label, "");

const CheckoutRequest = v.object({
  uuid: SecretId,
  reservation_mode: v.optional(v.picklist(SCHEDULED_MODES), "pickup"),
  slot: v.nullish(v.object({ from: InstantIn, to: InstantIn })),
  customer: v.object({
    firstName: Detail,
    lastName: Detail,
    email: Detail,
    phone: Detail,
    birthDate: Detail,
  }),
  payment_method: Label,
  expected_total: MoneyIn,
  message: v.nullish(v.pipe(LongText, v.maxLength(500))),
});

export type CheckoutRequest = v.InferOutput<typeof CheckoutRequest>;

/** A receipt. It holds no contact details, since its address alone opens it. */
export const Reservation = v.object({
  id: v.number(),
  uuid: v.string(),
  status: v.picklist(RESERVATION_STATUSES),
  created_at: InstantOut,
  store: StoreSummary,
  reservation_mode: v.picklist(SCHEDULED_MODES),
  slot: v.object({ from: InstantOut, to: InstantOut }),
  /** The slot again, whatever the mode. */
  delivery_started_at: InstantOut,
  delivery_finished_at: InstantOut,
  customer: v.object({ firstName: v.string() }),
  products: v.array(OrderLine),
  pos_cart: PosCart,
  amount: MoneyOut,
  payment_method: v.string(),
  message: v.nullable(v.string()),
});

export type Reservation = v.InferOutput<typeof Reservation>;

export const checkout = endpoint({
  method: "POST",
  path: "/carts/checkout",
  access: "anyone",
  rateLimit: "checkout",
  body: CheckoutRequest,
  response: v.object({
    message: v.string(),
    warning_message: v.nullable(v.string()),
    reservation: Reservation,
    contact: v.object({ is_registered: v.boolean() }),
  }),
});

export const getGuestReservation = endpoint({
  method: "GET",
  path: "/users/reservations/:uuid/guest_details",
  access: "anyone",
  params: v.object({ uuid: SecretId }),
  response: v.object({ guestReservation: Reservation }),
});
