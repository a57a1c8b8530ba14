import type { HandlerResponse } from "../../../core/contract/endpoint.ts";
import * as calls from "../../../core/contract/staff/customers.ts";
import { notFound } from "../../api-error.ts";
import { matchesPerson } from "../../db/person-search.ts";
import type { Db } from "../../db/tables.ts";
import { customersOf } from "../../features/accounts/customers.ts";
import { endSessions } from "../../features/accounts/sessions.ts";
import { saveUser, segmentIdsOf, type UserRow } from "../../features/accounts/users.ts";
import { storesAsked } from "../../features/staff/own-stores.ts";
import { type Route, route } from "../route.ts";

type Customer = HandlerResponse<typeof calls.setCustomerSegments>["customer"];

/** Shoppers' accounts as staff see them. */
export const customerRoutes: Route[] = [
  route(calls.listCustomers, async (request, { db }) => {
    const [{ store_id }, { q = "", page, per_page }] = [request.params, request.query];
    const found = customersOf(
      db,
      (await storesAsked(db, request)).map(({ id }) => id),
    ).where(matchesPerson(q));
    const { total } = await found
      .select((row) => row.fn.countAll<number>().as("total"))
      .executeTakeFirstOrThrow();
    const users = await found
      .selectAll()
      .orderBy("id", "desc")
      .limit(per_page)
      .offset((page - 1) * per_page)
      .execute();
    return { customers: await Promise.all(users.map((user) => present(db, user, store_id))), total };
  }),

  route(calls.setCustomerSegments, ({ params: { store_id, id }, body }, { db }) =>
    db.transaction().execute(async (transaction) => {
      if (!(await customersOf(transaction, [store_id]).select("id").where("id", "=", id).executeTakeFirst()))
        notFound("Customer");
      const user = await saveUser(transaction, id);
      const key = { user_id: id, store_id };
      await transaction
        .deleteFrom("user_segments")
        .where((row) => row.and(key))
        .execute();
      const rows = [...new Set(body.segment_ids)].map((segment_id) => ({ ...key, segment_id }));
      if (rows.length > 0) await transaction.insertInto("user_segments").values(rows).execute();
      return { customer: await present(transaction, user, store_id) };
    }),
  ),

  route(calls.disableCustomer, async ({ params: { id }, body: { disabled } }, { db, now }) => {
    const user = await db
      .updateTable("users")
      .set({ disabled_at: disabled ? now() : null })
      .where("id", "=", id)
      .returning("id")
      .executeTakeFirst();
    if (!user) notFound("Customer");
    if (disabled) await endSessions(db, id);
  }),
];

async function present(db: Db, user: UserRow, storeId: number): Promise<Customer> {
  return {
    ...user,
    disabled: user.disabled_at !== null,
    segment_ids: await segmentIdsOf(db, user.id, storeId),
  };
}
