import * as v from "valibot";
import { BrandDiscount } from "../../../core/contract/bank.ts";
import { toDollars } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { readAccounts } from "../bank/links.ts";
import { selectEntries, withStoreNames } from "../cash-back/ledger.ts";
import type { PersonalData } from "./personal-data.ts";

export const BANK_DATA: PersonalData = {
  name: "bank",

  async export(db, { id }): Promise<unknown> {
    const provider = db.selectFrom("bank_users").select(["payer_id", "phone"]).where("user_id", "=", id);
    const payments = await db
      .selectFrom("payments")
      .selectAll()
      .where("user_id", "=", id)
      .orderBy("id")
      .execute();
    const entries = await selectEntries(db).where("cash_back.user_id", "=", id).execute();
    return {
      provider_user: (await provider.executeTakeFirst()) ?? null,
      accounts: (await readAccounts(db, id)).map(({ user_id: _, ...account }) => account),
      payments: payments.map(({ reference, status, amount, created_at }) => ({
        reference,
        status,
        amount: toDollars(amount),
        created_at: new Date(created_at).toISOString(),
      })),
      cash_back: v.parse(v.array(BrandDiscount), await withStoreNames(db, entries)),
    };
  },

  /** The amounts stay in the books with nothing that leads to a person. Unclaimed cash back is given up. */
  async erase(transaction, { id }): Promise<void> {
    const entries = transaction.updateTable("cash_back").where("user_id", "=", id);
    const paying = await selectEntries(transaction)
      .where("cash_back.user_id", "=", id)
      .where("cash_back.status", "=", "paying")
      .executeTakeFirst();
    if (paying) {
      throw new ApiError(
        "conflict",
        t("Your cash back is being sent. You can delete your account once it has gone."),
      );
    }
    await entries
      .set({ status: "cancelled" })
      .where("status", "in", ["pending", "awaiting_registration"])
      .execute();
    await entries.set({ payer_id: null, bank_account_id: null }).execute();
    await transaction
      .updateTable("payments")
      .set({ bank_account_id: null })
      .where("user_id", "=", id)
      .execute();
  },
};
