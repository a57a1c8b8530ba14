import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "../../db/tables.ts";

/** The accounts that these stores' staff may see: those made there, or that have ordered from there. */
export function customersOf(db: Db, storeIds: number[]): SelectQueryBuilder<Tables, "users", object> {
  const buyers = db.selectFrom("reservations").select("user_id").where("store_id", "in", storeIds);
  return db
    .selectFrom("users")
    .where((row) =>
      row.or([
        row("store_id_at_registration", "in", storeIds),
        row("id", "in", buyers.$castTo<{ user_id: number }>()),
      ]),
    );
}
