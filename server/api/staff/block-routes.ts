import type { HandlerRequest } from "../../../core/contract/endpoint.ts";
import * as calls from "../../../core/contract/staff/blocks.ts";
import { parsePhone } from "../../../core/rules/customer.ts";
import { ApiError, notFound } from "../../api-error.ts";
import { readPage } from "../../db/paging.ts";
import type { Db } from "../../db/tables.ts";
import { customersOf } from "../../features/accounts/customers.ts";
import { reservationNotFound } from "../../features/reservations/queries.ts";
import { type Person, provenPerson } from "../../features/reservations/same-person.ts";
import { type Route, route } from "../route.ts";

type Named = Person & { first_name?: string | null; last_name?: string | null };

export const blockRoutes: Route[] = [
  route(calls.listBlocks, async ({ params, query }, { db }) => {
    const blocks = db.selectFrom("blocks").selectAll().where("store_id", "=", params.store_id);
    const { rows, total } = await readPage(blocks.orderBy("id", "desc"), query);
    return { blocks: rows, total };
  }),

  route(calls.blockPerson, async ({ params: { store_id }, body }, { db, now }) => {
    const person = await personMeant(db, store_id, body);
    const marks = {
      user_id: person.user_id ?? null,
      device_id: person.device_id || null,
      email: person.email || null,
      phone: person.phone || null,
    };
    if (Object.values(marks).every((mark) => mark === null))
      throw new ApiError("invalid_request", "Give an email address or a phone number to block.");
    const name = [person.first_name, person.last_name].join(" ").trim() || null;
    const block = await db
      .insertInto("blocks")
      .values({ store_id, ...marks, name, note: body.note?.trim() || null, created_at: now() })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { block };
  }),

  route(calls.unblockPerson, async ({ params }, { db }) => {
    const { numDeletedRows } = await db
      .deleteFrom("blocks")
      .where((row) => row.and(params))
      .executeTakeFirst();
    if (!numDeletedRows) notFound("Block");
  }),
];

async function personMeant(
  db: Db,
  storeId: number,
  { order_id, customer_id, email, phone }: HandlerRequest<typeof calls.blockPerson>["body"],
): Promise<Named> {
  if (order_id) return placerOf(db, storeId, order_id);
  if (customer_id) {
    const user = await customersOf(db, [storeId])
      .selectAll()
      .where("id", "=", customer_id)
      .executeTakeFirst();
    return user ? { ...user, user_id: user.id } : notFound("Customer");
  }
  const digits = phone ? parsePhone(phone) : null;
  if (phone && !digits) {
    const message = "Must be a phone number of ten digits";
    throw new ApiError("invalid_request", `phone: ${message}`, { phone: message });
  }
  return { email: email ?? null, phone: digits };
}

async function placerOf(db: Db, storeId: number, orderId: number): Promise<Named> {
  const order = await db
    .selectFrom("reservations")
    .innerJoin("carts", "carts.id", "cart_id")
    // An order keeps the id of an account that has been deleted.
    .leftJoin("users", "users.id", "reservations.user_id")
    .select(["reservations.first_name", "reservations.last_name", "reservations.email", "reservations.phone"])
    .select(["users.id as user_id", "device_id", "kiosk_id"])
    .where("reservations.store_id", "=", storeId)
    .where("reservations.id", "=", orderId)
    .executeTakeFirst();
  return order ? { ...order, ...provenPerson(order) } : reservationNotFound();
}
