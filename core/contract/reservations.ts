import * as v from "valibot";
import { APP_MODES } from "../app-modes.ts";
import { PAYMENT_STATUSES } from "../model/bank.ts";
import { CASH_BACK_STATUSES } from "../model/cash-back.ts";
import { CUSTOMER_TYPES } from "../model/customer-type.ts";
import { Label, LongText } from "../model/fields.ts";
import { RESERVATION_MODES, RESERVATION_STATUSES } from "../model/fulfilment.ts";
import { AppliedReward, AppliedSpecial, OrderLine, PosCart, StoreSummary } from "./cart-shapes.ts";
import { AddressIn, AddressOut } from "./delivery.ts";
import { endpoint } from "./endpoint.ts";
import { OrderEdit, OrderSlot } from "./order-edit.ts";
import { IdIn, InstantIn, InstantOut, MoneyIn, MoneyOut, notAList, SecretId } from "./wire.ts";

// A missing detail is reported with the form's own message, beside the others.
const Detail = v.nullish(Label, "");
const Note = v.pipe(LongText, v.maxLength(500));
const ReservationParams = v.object({ uuid: SecretId });

const CheckoutKey = v.pipe(Label, v.minLength(20, "Must be at least 20 random characters"));

const CheckoutRequest = v.object({
  uuid: SecretId,
  /** The customer type, mode, address and tip are the cart's unless given. */
  customer_type: v.nullish(v.picklist(CUSTOMER_TYPES)),
  non_resident: v.optional(v.boolean()),
  reservation_mode: v.optional(v.picklist(RESERVATION_MODES)),
  delivery_address: v.nullish(notAList(AddressIn)),
  tip_amount: v.nullish(MoneyIn),
  slot: v.nullish(v.object({ from: InstantIn, to: InstantIn })),
  customer: v.object({
    firstName: Detail,
    lastName: Detail,
    email: Detail,
    phone: Detail,
    birthDate: Detail,
    /** Each is the `url` of one of this cart's uploads. */
    governmentIdentificationUrl: Detail,
    mmjIdFrontUrl: Detail,
    mmjIdBackUrl: Detail,
    mmjIdNumber: Detail,
    /** The host site's own id for the shopper. It is kept, and proves nothing. */
    externalId: Detail,
  }),
  payment_method: Label,
  expected_total: MoneyIn,
  checkout_key: v.nullish(CheckoutKey),
  agreement_ids: v.nullish(v.pipe(v.array(IdIn), v.maxLength(100)), () => []),
  message: v.nullish(Note),
  vehicle: v.nullish(Label),
  app_mode: v.nullish(v.picklist(APP_MODES)),
  /** The operator or brand whose page it is ordered on. The store must still be theirs. */
  partner_id: v.nullish(IdIn),
  /** Which of the store's white-label sites its mail leads to. */
  partner_config_id: v.nullish(IdIn),
  /** The referrer, UTM parameters and click ids. Other keys are dropped. */
  attribution: v.nullish(notAList(v.record(Label, Label)), () => ({})),
  /** The shopper's side of each A/B test. */
  tests: v.nullish(
    notAList(v.pipe(v.record(Label, v.picklist(["on", "off"])), v.maxEntries(20))),
    () => ({}),
  ),
});

export type CheckoutRequest = v.InferOutput<typeof CheckoutRequest>;

const Message = v.object({
  id: v.number(),
  sender: v.picklist(["shopper", "staff"]),
  body: v.string(),
  created_at: InstantOut,
});

/** A receipt. Its address alone opens it, so it holds no surname, email, phone or birth date. */
export const Reservation = v.object({
  id: v.number(),
  uuid: v.string(),
  status: v.picklist(RESERVATION_STATUSES),
  /** It holds no stock or slot until staff accept it. */
  waiting: v.boolean(),
  /** Why staff cancelled or rejected it. */
  status_reason: v.nullable(v.string()),
  status_history: v.array(v.object({ status: v.picklist(RESERVATION_STATUSES), created_at: InstantOut })),
  /** Oldest first. */
  edits: v.array(OrderEdit),
  /** Goes up whenever the receipt changes. */
  revision: v.number(),
  created_at: InstantOut,
  store: StoreSummary,
  /** Of its mail and texts. Null on an order from version 1, which is English. */
  language: v.nullable(v.string()),
  customer_type: v.picklist(CUSTOMER_TYPES),
  reservation_mode: v.picklist(RESERVATION_MODES),
  slot: OrderSlot,
  delivery_address: v.nullable(AddressOut),
  /** The slot again, whatever the mode. */
  delivery_started_at: InstantOut,
  delivery_finished_at: InstantOut,
  customer: v.object({ firstName: v.string() }),
  /** On this server: the page that withdraws the marketing consent given with this order. */
  stop_marketing_path: v.nullable(v.string()),
  products: v.array(OrderLine),
  pos_cart: PosCart,
  amount: MoneyOut,
  payment_method: v.string(),
  /** What edits added to a prepaid order. The bank is not charged for it: it is paid at hand-over. */
  balance_due: MoneyOut,
  /** Null for an order that is paid at hand-over. */
  payment_status: v.nullable(v.picklist(PAYMENT_STATUSES)),
  /** Null when the order earns no cash back. */
  cash_back_status: v.nullable(v.picklist(CASH_BACK_STATUSES)),
  applied_specials: v.array(AppliedSpecial),
  crm_redemptions: v.array(AppliedReward),
  message: v.nullable(v.string()),
  can_cancel: v.boolean(),
  can_announce_arrival: v.boolean(),
  arrived_at: v.nullable(InstantOut),
  /** A refunded order stays `completed`. */
  refunded_at: v.nullable(InstantOut),
  vehicle: v.nullable(v.string()),
  can_message: v.boolean(),
  messages: v.array(Message),
});

export type Reservation = v.InferOutput<typeof Reservation>;

const ReservationAnswer = v.object({ reservation: Reservation });

const CheckoutAnswer = v.object({
  message: v.string(),
  warning_message: v.nullable(v.string()),
  reservation: Reservation,
  contact: v.object({ is_registered: v.boolean() }),
});

export type CheckoutAnswer = v.InferOutput<typeof CheckoutAnswer>;

export const checkout = endpoint({
  method: "POST",
  path: "/carts/checkout",
  access: "anyone",
  rateLimit: "checkout",
  body: CheckoutRequest,
  response: CheckoutAnswer,
});

/** What the shopper's form says now. The answer's warning names whatever the order has otherwise. */
const CheckoutDraft = v.object({
  ...v.pick(CheckoutRequest, ["customer", "message", "vehicle"]).entries,
  slot: v.nullish(v.object({ from: InstantIn })),
});

export type CheckoutDraft = v.InferOutput<typeof CheckoutDraft>;

/** The cart's uuid alone must not open its order, since the host's page knows it. */
export const findCheckout = endpoint({
  method: "POST",
  path: "/carts/find_checkout",
  access: "anyone",
  rateLimit: "checkout",
  body: v.object({ uuid: SecretId, checkout_key: CheckoutKey, wanted: v.nullish(CheckoutDraft) }),
  response: CheckoutAnswer,
});

export const getGuestReservation = endpoint({
  method: "GET",
  path: "/users/reservations/:uuid/guest_details",
  access: "anyone",
  params: ReservationParams,
  response: v.object({ guestReservation: Reservation }),
});

/** One indexed read, for polling. Fetch the receipt again when `revision` changes. */
export const getReservationStatus = endpoint({
  method: "GET",
  path: "/users/reservations/:uuid/status",
  access: "anyone",
  params: ReservationParams,
  response: v.pick(Reservation, ["status", "revision"]),
});

export const cancelGuestReservation = endpoint({
  method: "DELETE",
  path: "/guest_carts/:uuid",
  access: "anyone",
  rateLimit: "checkout",
  params: ReservationParams,
  response: ReservationAnswer,
});

export const announceArrival = endpoint({
  method: "POST",
  path: "/users/reservations/:uuid/curbside_customer_arrived",
  access: "anyone",
  rateLimit: "message",
  // An order's number does as well, for its owner.
  params: v.object({ uuid: v.union([IdIn, SecretId], "Must be an order's uuid or number") }),
  // The call has no body, so that it can be sent without one.
  query: v.object({ vehicle: v.optional(Label) }),
  response: ReservationAnswer,
});

export const sendShopperMessage = endpoint({
  method: "POST",
  path: "/users/reservations/:uuid/messages",
  access: "anyone",
  rateLimit: "message",
  params: ReservationParams,
  body: v.object({ body: v.pipe(Note, v.trim(), v.nonEmpty("Must not be empty")) }),
  response: ReservationAnswer,
});
