import type { Insertable, Selectable, Updateable } from "kysely";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { searchText } from "../../db/person-search.ts";
import type { Db, Tables } from "../../db/tables.ts";

export type UserRow = Selectable<Tables["users"]>;
export type UserFields = Updateable<Tables["users"]>;

export function findByLogin(db: Db, login: string): Promise<UserRow | undefined> {
  return db.selectFrom("users").selectAll().where("login", "=", login).executeTakeFirst();
}

/** Undefined when the login is taken. */
export function insertUser(db: Db, user: Insertable<Tables["users"]>): Promise<UserRow | undefined> {
  return db
    .insertInto("users")
    .values({ ...user, search_text: searchText(user) })
    .onConflict((conflict) => conflict.column("login").doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** With no fields it only holds the user until the transaction ends. */
export async function saveUser(db: Db, id: number, fields: UserFields = {}): Promise<UserRow> {
  const user = await db
    .updateTable("users")
    .set((row) => ({ created_at: row.ref("created_at"), ...fields }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  // The account was deleted while this request was on its way.
  if (!user) throw new ApiError("unauthorized", t("Please sign in."));
  const search_text = searchText(user);
  return search_text === user.search_text ? user : saveUser(db, id, { search_text });
}

/** Fills the profile's blanks from what the shopper typed at checkout, so that they type it once. */
export async function completeProfile(transaction: Db, id: number, typed: UserFields): Promise<void> {
  const user = await saveUser(transaction, id);
  const blanks = (["first_name", "last_name", "phone", "birth_date"] as const).filter(
    (it) => !user[it] && typed[it],
  );
  if (blanks.length > 0)
    await saveUser(transaction, id, Object.fromEntries(blanks.map((it) => [it, typed[it]])));
}

export async function segmentIdsOf(db: Db, userId: number | null, storeId: number): Promise<number[]> {
  if (userId === null) return [];
  const rows = await db
    .selectFrom("user_segments")
    .select("segment_id")
    .where((row) => row.and({ user_id: userId, store_id: storeId }))
    .orderBy("segment_id")
    .execute();
  return rows.map((row) => row.segment_id);
}
