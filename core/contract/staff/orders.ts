import * as v from "valibot";
import { Label, LongText } from "../../model/fields.ts";
import { ACTORS, RESERVATION_STATUSES, STEP_KINDS } from "../../model/fulfilment.ts";
import { WEIGHTS } from "../../model/weights.ts";
import { WAITING_REASONS } from "../../rules/hoarding.ts";
import { OrderLine } from "../cart-shapes.ts";
import { endpoint } from "../endpoint.ts";
import { MOST_ENDED_AT_ONCE } from "../limits.ts";
import { OrderEdit } from "../order-edit.ts";
import { Reservation } from "../reservations.ts";
import { IdIn, InstantOut, MoneyOut, repeatable, SecretId } from "../wire.ts";
import { LimitHold } from "./limits.ts";
import { days, everyStore, InStore, paging, RecordInStore, staffRead, staffWrite } from "./params.ts";

const Status = v.picklist(RESERVATION_STATUSES);
export const Note = v.pipe(LongText, v.trim(), v.maxLength(500));
/** Holds back the step's mail, webhooks, money and points for 15 seconds, in which it can be undone. */
export const Undoable = v.optional(v.boolean(), false);
const name = { firstName: v.string(), lastName: v.string() };

/** How an order stands with the store's point of sale. */
export const TillLink = v.object({
  name: v.string(),
  /** `waiting` is for staff to accept it. `left` is to staff, who enter it by hand or have no need to. */
  state: v.picklist(["waiting", "sending", "sent", "left"]),
  order_id: v.nullable(v.string()),
  /** What the till would charge. */
  total: v.nullable(MoneyOut),
  /** What staff must see to. */
  problem: v.nullable(v.string()),
  /** The problem is with sending, and can be retried or left. */
  can_retry: v.boolean(),
});

const forStaff = {
  /** Null unless the store sent orders to its till when this one was placed. */
  till: v.nullable(TillLink),
  /** The usual step first. */
  next_statuses: v.array(Status),
  /** Why it holds no stock or slot yet. Any step forward accepts it. */
  waiting_reason: v.nullable(v.picklist(WAITING_REASONS)),
  unread_messages: v.number(),
  /** What to check by hand before handing the order over. */
  flags: v.array(v.object({ code: v.string(), message: v.string() })),
  ...LimitHold.entries,
  updated_at: InstantOut,
};

export const OrderSummary = v.object({
  store_id: v.number(),
  ...v.pick(Reservation, [
    "id",
    "status",
    "revision",
    "created_at",
    "customer_type",
    "reservation_mode",
    "slot",
    "amount",
    "payment_method",
    "balance_due",
    "arrived_at",
    "refunded_at",
    "vehicle",
    "message",
  ]).entries,
  ...forStaff,
  customer: v.object(name),
  item_count: v.number(),
});

export type OrderSummary = v.InferOutput<typeof OrderSummary>;

const Step = v.object({
  id: v.number(),
  kind: v.picklist(STEP_KINDS),
  /** The status that the step left. */
  status: Status,
  actor: v.picklist(ACTORS),
  /** The member of staff or API key. */
  actor_name: v.nullable(v.string()),
  reason: v.nullable(v.string()),
  edit: v.nullable(OrderEdit),
  undone: v.boolean(),
  created_at: InstantOut,
});

/** Everything that a ticket prints, and what a webhook carries. The uuid is the shopper's key, so it is left out. */
export const StaffOrder = v.object({
  ...v.omit(Reservation, ["uuid", "can_cancel", "can_announce_arrival"]).entries,
  ...forStaff,
  customer: v.object({
    ...name,
    email: v.string(),
    phone: v.string(),
    birthDate: v.nullable(v.string()),
    mmjIdNumber: v.nullable(v.string()),
  }),
  products: v.array(v.object({ ...OrderLine.entries, sku: v.nullable(v.string()) })),
  documents: v.array(v.object({ uuid: v.string(), kind: v.string(), content_type: v.string() })),
  /** Who opened them, and when. */
  document_views: v.array(
    v.object({ kind: v.string(), name: v.nullable(v.string()), created_at: InstantOut }),
  ),
  agreements: v.array(v.object({ id: v.number(), label: v.string() })),
  attribution: v.record(v.string(), v.string()),
  app_mode: v.string(),
  /** Who did what, oldest first. */
  history: v.array(Step),
  /** The last step, while it can be undone. */
  undo: v.nullable(v.object({ step_id: v.number(), seconds_left: v.number() })),
  can_edit: v.boolean(),
});

export type StaffOrder = v.InferOutput<typeof StaffOrder>;

export const OrderAnswer = v.object({ order: StaffOrder });

/**
 * Every order in progress, with unread messages or with a till's problem, the soonest due first, and those that shoppers cancelled in the
 * last 15 minutes. Given the last `version`, both lists are null until the orders change.
 */
export const getQueue = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/queue",
  params: InStore,
  query: v.object({ version: v.optional(Label), ...everyStore }),
  response: v.object({
    version: v.string(),
    orders: v.nullable(v.array(OrderSummary)),
    cancelled: v.nullable(v.array(OrderSummary)),
  }),
});

/** Newest first. `q` is an order number, or parts of a name, email or phone number in any order. */
export const listOrders = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/orders",
  params: InStore,
  query: v.object({ q: v.optional(Label), status: repeatable(Status), ...days, ...paging }),
  response: v.object({ orders: v.array(OrderSummary), total: v.number() }),
});

export const getOrder = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/orders/:id",
  params: RecordInStore,
  response: OrderAnswer,
});

/** Cancelling or rejecting takes a `reason`, which the shopper sees. */
export const moveOrder = endpoint({
  ...staffWrite,
  method: "PUT",
  path: "/staff/stores/:store_id/orders/:id/status",
  params: RecordInStore,
  body: v.object({
    status: Status,
    /** Accepts an order that waits even if its slot has filled up. */
    overbook: v.optional(v.boolean()),
    reason: v.nullish(Note),
    /** The lines that could not be found, which go off sale. The reason "Out of stock" alone means all of them. */
    missing: v.optional(v.array(v.object({ product_id: IdIn, price_id: v.picklist(WEIGHTS) }))),
    undoable: Undoable,
  }),
  response: OrderAnswer,
});

const ids = v.pipe(v.array(IdIn), v.maxLength(MOST_ENDED_AT_ONCE));

/** Each order stands alone, so one that has moved on holds up no other. */
const Ended = v.object({
  ended: v.array(v.number()),
  /** For `undoable` steps. */
  undo: v.array(v.object({ id: v.number(), step_id: v.number() })),
  skipped: v.array(v.object({ id: v.number(), code: v.string(), error: v.string() })),
});

export const rejectOrders = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/rejections",
  params: InStore,
  body: v.object({ ids, undoable: Undoable, reason: v.pipe(Note, v.nonEmpty("Must not be empty")) }),
  response: Ended,
});

/** Cancels orders that are ready, with the reason "Not picked up". */
export const markNoShows = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/no_shows",
  params: InStore,
  body: v.object({ ids, undoable: Undoable }),
  response: Ended,
});

/** Lets an order that is on hold for a purchase limit be made ready. Only staff see the `reason`. */
export const overrideLimit = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/orders/:id/limit_override",
  params: RecordInStore,
  body: v.object({ reason: v.pipe(Note, v.nonEmpty("Must not be empty")) }),
  response: OrderAnswer,
});

/** `retry` sends what the till lacks now. `leave` says that staff have seen to it there. */
export const resolveTillProblem = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/orders/:id/till",
  params: RecordInStore,
  body: v.object({ action: v.picklist(["retry", "leave"]) }),
  response: OrderAnswer,
});

export const messageShopper = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/orders/:id/messages",
  params: RecordInStore,
  body: v.object({ body: v.pipe(Note, v.nonEmpty("Must not be empty")) }),
  response: OrderAnswer,
});

export const markMessagesRead = endpoint({
  ...staffWrite,
  method: "POST",
  path: "/staff/stores/:store_id/orders/:id/read",
  params: RecordInStore,
  response: OrderAnswer,
});

export const getOrderDocument = endpoint({
  ...staffRead,
  path: "/staff/stores/:store_id/documents/:uuid",
  params: v.object({ ...InStore.entries, uuid: SecretId }),
  download: true,
});
