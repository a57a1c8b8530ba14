import { randomUUID } from "node:crypto";
import type { Selectable } from "kysely";
import type { Agreement } from "../../../core/model/store-checkout.ts";
import type { Instant } from "../../../core/model/time.ts";
import { storedAgreements } from "../../db/stored/orders.ts";
import type { Db, Tables } from "../../db/tables.ts";

export async function recordOrderConsent(
  db: Db,
  order: Selectable<Tables["reservations"]>,
  agreements: Agreement[],
): Promise<void> {
  const { id, store_id, user_id, email, phone, first_name, last_name, created_at } = order;
  if (!agreements.some(({ marketing }) => marketing) || !(email || phone)) return;
  const person = { user_id, email: email.toLowerCase(), phone, first_name, last_name };
  await db
    .insertInto("consents")
    .values({
      token: randomUUID(),
      store_id,
      reservation_id: id,
      ...person,
      agreed_at: created_at,
    })
    .execute();
}

/** For when an account's own choice changes. A no, which has no `wording`, also takes back what the account ticked at any checkout. */
export async function recordAccountConsent(
  db: Db,
  user_id: number,
  wording: string | null,
  now: Instant,
): Promise<void> {
  if (wording)
    await db
      .insertInto("consents")
      .values({ token: randomUUID(), user_id, wording, agreed_at: now })
      .execute();
  else
    await db
      .updateTable("consents")
      .set({ withdrawn_at: now })
      .where("user_id", "=", user_id)
      .where("withdrawn_at", "is", null)
      .execute();
}

export function withdrawalPath(token: string): string {
  return `/api/v1/consents/${token}`;
}

/** Null unless the order said yes, and that still stands. */
export async function withdrawalPathOf(
  db: Db,
  order: { id: number; agreements: string },
): Promise<string | null> {
  if (!storedAgreements.read(order.agreements).some(({ marketing }) => marketing)) return null;
  const consent = await db
    .selectFrom("consents")
    .select("token")
    .where("reservation_id", "=", order.id)
    .where("withdrawn_at", "is", null)
    .executeTakeFirst();
  return consent ? withdrawalPath(consent.token) : null;
}

export function findConsent(db: Db, token: string): Promise<Selectable<Tables["consents"]> | undefined> {
  return db.selectFrom("consents").selectAll().where("token", "=", token).executeTakeFirst();
}

/** Takes back every yes of that email, phone or account, at every store, since a chain's lists are one to the shopper. */
export function withdraw(db: Db, consent: Selectable<Tables["consents"]>, now: Instant): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const account = await transaction
      .selectFrom("users")
      .select("email")
      .where("id", "=", consent.user_id ?? 0)
      .executeTakeFirst();
    const email = consent.email || account?.email || null;
    const accounts = await transaction
      .updateTable("users")
      .set({ promotions_opt_out: 1 })
      .where((row) => row("id", "=", consent.user_id).or("email", "=", email))
      .returning("id")
      .execute();
    await transaction
      .updateTable("consents")
      .set({ withdrawn_at: now })
      .where("withdrawn_at", "is", null)
      .where((row) =>
        row.or([
          row("email", "=", email),
          row("phone", "=", consent.phone || null),
          row("user_id", "in", [0, ...accounts.map(({ id }) => id)]),
        ]),
      )
      .execute();
  });
}
