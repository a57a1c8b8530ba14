import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db, Tables } from "../../db/tables.ts";
import type { Person } from "./same-person.ts";

const MARKS = ["user_id", "device_id", "email", "phone"] as const;

/** A condition on `blocks`: any one of the person's marks matches. */
function blocksPerson(person: Person): (row: ExpressionBuilder<Tables, "blocks">) => Expression<SqlBool> {
  return (row) => row.or(MARKS.flatMap((mark) => (person[mark] ? row(mark, "=", person[mark]) : [])));
}

/**
 * Stops a person whom the store has blocked, or whose account is disabled. Whoever typed the contact may be a
 * stranger, so the refusal is one for both, and names no block, account or earlier order.
 */
export async function refuseIfBarred(
  db: Db,
  storeId: number,
  person: Person & { email: string; phone: string },
): Promise<void> {
  const disabled = db
    .selectFrom("users")
    .select("id")
    .where("disabled_at", "is not", null)
    .where((row) => row.or({ email: person.email, phone: person.phone }));
  const bar = await db
    .selectFrom("blocks")
    .select("id")
    .where("store_id", "=", storeId)
    .where(blocksPerson(person))
    .unionAll(disabled)
    .executeTakeFirst();
  if (bar)
    throw new ApiError("order_refused", t("This order cannot be placed online. Please contact the store."));
}
