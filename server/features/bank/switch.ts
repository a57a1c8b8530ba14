import { type Expression, sql } from "kysely";
import type { BankEnvironment } from "../../../core/model/bank.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import type { BankProvider } from "../../providers/bank/provider.ts";
import type { Services } from "../../services.ts";
import { allCatalogsChanged } from "../stores/queries.ts";

/** Null while bank checkout and cash back are off. Pricing asks this, since it has only the database. */
export async function bankEnvironment(db: Db): Promise<BankEnvironment | null> {
  return (await db.selectFrom("bank_provider").select("environment").executeTakeFirst())?.environment ?? null;
}

/** Notes which provider this server starts with. */
export function switchBank(db: Db, environment: BankEnvironment | null): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if ((await bankEnvironment(transaction)) === environment) return;
    await transaction.deleteFrom("bank_provider").execute();
    if (environment) {
      await transaction
        .insertInto("bank_provider")
        .values({ id: 1, environment })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ environment }))
        .execute();
    }
    // Every store's cached menu may show an offer.
    await allCatalogsChanged(transaction);
  });
}

export function requireBank({ bank }: Services): BankProvider {
  if (!bank) throw new ApiError("not_found", t("Bank accounts are not set up on this server."));
  return bank;
}

/** For a `where`: a link or a payout made with a test provider means nothing to the real one. */
export const CURRENT_ENVIRONMENT: Expression<BankEnvironment> = sql`(select environment from bank_provider)`;
