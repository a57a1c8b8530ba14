import type { Expression, Selectable, SqlBool } from "kysely";
import { sql } from "kysely";
import type { Account } from "../../../core/contract/staff/accounts.ts";
import type { Grant, StaffTables } from "../../db/staff-tables.ts";
import { storedStore } from "../../db/stored/settings.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { isServerOwner, roleIn } from "./access.ts";
import { hasSecondFactor } from "./second-factor.ts";

export type User = Selectable<StaffTables["staff_users"]>;

/** Rows of one store's team or, with null, of the server's. */
export function inTeam(storeId: number | null): Expression<SqlBool> {
  return storeId === null ? sql`store_id is null` : sql`store_id = ${storeId}`;
}

export function findUser(db: Db, email: string | null): Promise<User | undefined> {
  return db.selectFrom("staff_users").selectAll().where("email", "=", email).executeTakeFirst();
}

export function userById(db: Db, id: number): Promise<User> {
  return db.selectFrom("staff_users").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export async function giveRole(transaction: Db, userId: number, grant: Grant): Promise<void> {
  await transaction
    .deleteFrom("staff_roles")
    .where("user_id", "=", userId)
    .where(inTeam(grant.store_id))
    .execute();
  await transaction
    .insertInto("staff_roles")
    .values({ user_id: userId, ...grant })
    .execute();
}

/** Ends the reset links and the sessions that the old password stood behind, but for the one in `keptSession`. */
export async function setPassword(
  transaction: Db,
  user: User,
  hash: string,
  keptSession = "",
): Promise<void> {
  await transaction
    .updateTable("staff_users")
    .set({ password_hash: hash })
    .where("id", "=", user.id)
    .execute();
  await transaction
    .deleteFrom("staff_sessions")
    .where("user_id", "=", user.id)
    .where("token_hash", "!=", keptSession)
    .execute();
  await transaction
    .deleteFrom("staff_links")
    .where("email", "=", user.email)
    .where("kind", "=", "password")
    .where("role", "is", null)
    .execute();
}

export async function storesOf(db: Db, grants: Grant[]): Promise<Account["stores"]> {
  const ids = grants.flatMap((grant) => grant.store_id ?? []);
  const rows = await db
    .selectFrom("stores")
    .select(["id", "settings"])
    .$if(!isServerOwner(grants), (query) => query.where("id", "in", [0, ...ids]))
    .orderBy("id")
    .execute();
  return rows.map(({ id, settings }) => ({
    id,
    name: storedStore.readShared(settings).name,
    role: roleIn(grants, id) ?? "staff",
  }));
}

export async function presentAccount(
  { db, settings, mailer, sms }: Services,
  userId: number,
): Promise<Account> {
  const grants = await db
    .selectFrom("staff_roles")
    .select(["role", "store_id"])
    .where("user_id", "=", userId)
    .execute();
  return {
    user: await userById(db, userId),
    has_second_factor: await hasSecondFactor(db, userId),
    is_server_owner: isServerOwner(grants),
    stores: await storesOf(db, grants),
    server: {
      public_url: settings.publicUrl,
      demo: settings.demo,
      mail: mailer !== null,
      sms: sms !== null,
      untrusted_proxy: isServerOwner(grants) ? settings.untrustedProxy : undefined,
    },
  };
}
