import * as calls from "../../../core/contract/staff/orders.ts";
import { fault } from "../../../core/faults/fault.ts";
import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { ApiError } from "../../api-error.ts";
import { readPage } from "../../db/paging.ts";
import type { Db } from "../../db/tables.ts";
import { hashToken } from "../../features/auth/tokens.ts";
import { moveReservation } from "../../features/checkout/move.ts";
import { type PresentedOrder, presentSummaries, readOrder } from "../../features/checkout/staff-order.ts";
import { overrideHold } from "../../features/limits/hold.ts";
import { dayStart, readDay } from "../../features/reports/period.ts";
import { addMessage, markRead } from "../../features/reservations/messages.ts";
import { justCancelled, queueVersion, readQueue } from "../../features/reservations/queue.ts";
import {
  matchesText,
  type OrderKey,
  requireOrder,
  selectOrders,
} from "../../features/reservations/search.ts";
import { callerName } from "../../features/staff/access.ts";
import { storesAsked } from "../../features/staff/own-stores.ts";
import { requireStore } from "../../features/stores/queries.ts";
import { resolveProblem } from "../../features/tills/links.ts";
import { readDocument } from "../../features/uploads/queries.ts";
import { giveWay } from "../../give-way.ts";
import type { Services } from "../../services.ts";
import { type Route, route } from "../route.ts";

export const orderRoutes: Route[] = [
  route(calls.getQueue, async (request, { db, now }) => {
    const ids = (await storesAsked(db, request)).map(({ id }) => id);
    const ofEach = async <T>(read: (storeId: number) => Promise<T>): Promise<T[]> => {
      const answers: T[] = [];
      for (const id of ids) answers.push(await giveWay().then(() => read(id)));
      return answers;
    };
    const versions = await ofEach((id) => queueVersion(db, id));
    const version = hashToken(versions.join()).slice(0, 16);
    if (version === request.query.version) return { version, orders: null, cancelled: null };
    const orders = (await ofEach((id) => readQueue(db, id))).flat().sort((a, b) => a.slot_from - b.slot_from);
    return {
      version,
      orders: await presentSummaries(db, orders),
      cancelled: await presentSummaries(db, (await ofEach((id) => justCancelled(db, id, now()))).flat()),
    };
  }),

  route(calls.listOrders, async ({ params, query: { q, status, from, to, ...paging } }, { db }) => {
    const zone = (await requireStore(db, params.store_id)).time_zone_identifier;
    let matching = selectOrders(db, params.store_id);
    if (q) matching = matching.where(matchesText(q));
    if (status.length > 0) matching = matching.where("status", "in", status);
    if (from) matching = matching.where("created_at", ">=", dayStart(readDay(from), zone));
    if (to) matching = matching.where("created_at", "<", dayStart(readDay(to).add({ days: 1 }), zone));

    const { rows: orders, total } = await readPage(
      matching.orderBy("created_at", "desc").orderBy("id", "desc"),
      paging,
    );
    return { orders: await presentSummaries(db, orders), total };
  }),

  route(calls.getOrder, async ({ params }, { db, now }) => ({ order: await readOrder(db, params, now()) })),

  route(
    calls.moveOrder,
    ({ params, body: { status, overbook, reason, missing, undoable }, caller }, services) => {
      const isCalledOff = RELEASED_STATUSES.includes(status);
      if (isCalledOff && !reason) throw new ApiError("invalid_request", fault("reason_missing", "reason"));
      const move = {
        id: params.id,
        to: status,
        by: "staff",
        reason: isCalledOff ? reason : null,
        missing: missing?.map(({ product_id, price_id }) => ({ product_id, weight: price_id })),
        caller,
        undoable,
        overbook,
      } as const;
      return change(services, params, (transaction) => moveReservation(transaction, move, services.now()));
    },
  ),

  route(calls.overrideLimit, ({ params, body, caller }, services) =>
    change(services, params, (transaction) =>
      overrideHold(transaction, params.id, { ...body, caller }, services.now()),
    ),
  ),

  route(calls.resolveTillProblem, ({ params, body }, services) =>
    change(services, params, (transaction) =>
      resolveProblem(transaction, params.id, body.action, services.now()),
    ),
  ),

  route(calls.messageShopper, ({ params, body }, services) =>
    change(services, params, (transaction) =>
      addMessage(transaction, params.id, { sender: "staff", ...body }, services.now()),
    ),
  ),

  route(calls.markMessagesRead, ({ params }, services) =>
    change(services, params, (transaction) => markRead(transaction, params.id, "staff", services.now())),
  ),

  route(calls.getOrderDocument, async ({ params, caller }, { db, now }) =>
    readDocument(db, params.store_id, params.uuid, {
      staff_id: caller.userId,
      name: await callerName(db, caller),
      created_at: now(),
    }),
  ),
];

export async function change(
  { db, now }: Services,
  key: OrderKey,
  work: (transaction: Db) => Promise<unknown>,
): Promise<{ order: PresentedOrder }> {
  await requireOrder(db, key);
  await db.transaction().execute(work);
  return { order: await readOrder(db, key, now()) };
}
