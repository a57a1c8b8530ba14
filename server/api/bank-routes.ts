import * as calls from "../../core/contract/bank.ts";
import { t } from "../../core/words/t.ts";
import { ApiError, notFound } from "../api-error.ts";
import type { Db } from "../db/tables.ts";
import { saveUser } from "../features/accounts/users.ts";
import { connectAccount } from "../features/bank/connect.ts";
import { confirmEnrolment, enrol } from "../features/bank/enrol.ts";
import { addAccount, readBankData, requirePayerId, setAccountState } from "../features/bank/links.ts";
import { askBank } from "../features/bank/refusals.ts";
import { requireBank } from "../features/bank/switch.ts";
import { releaseCashBack } from "../features/cash-back/ledger.ts";
import { loadOperatorSettings } from "../features/operator-settings/queries.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

export const bankRoutes: Route[] = [
  route(calls.listGoldConfigs, async (_, { db, bank }) => {
    const { cash_back_name: name, bank_pay_name } = await loadOperatorSettings(db);
    return { gold_configs: bank ? [{ name, bank_pay_name, environment: bank.environment }] : [] };
  }),

  route(calls.getBankData, ({ shopper }, { db }) => readBankData(db, shopper.id)),

  route(calls.createBankUser, async ({ shopper }, services) => {
    const code_sent = await enrol(services, shopper);
    return { ...(await readBankData(services.db, shopper.id)), code_sent };
  }),

  route(calls.confirmBankUser, async ({ shopper, body }, services) => {
    await confirmEnrolment(services, shopper.id, body.code);
    return readBankData(services.db, shopper.id);
  }),

  route(calls.confirmCashBack, ({ shopper }, services) =>
    changeAccounts(services, shopper.id, (transaction) => agreeToCashBack(transaction, shopper.id)),
  ),

  route(calls.getBankConnection, async ({ shopper }, services) => {
    const bank = requireBank(services);
    const user_id = await requirePayerId(services.db, shopper.id);
    return {
      token: await askBank(services, bank.widgetToken(user_id)),
      user_id,
      environment: bank.environment,
    };
  }),

  route(calls.linkBankAccount, async ({ shopper: { id }, body }, services) => {
    const account = await connectAccount(services, id, body.connection_id);
    return changeAccounts(services, id, async (transaction) => {
      await addAccount(transaction, id, account);
      await setAccountState(transaction, { user_id: id, bank_account_id: account.id }, "selected");
      await agreeToCashBack(transaction, id);
    });
  }),

  route(calls.selectBankAccount, ({ shopper, body: { bank_account_id } }, services) =>
    changeAccounts(services, shopper.id, async (transaction, { bank_accounts, removed_bank_accounts }) => {
      const isOwn = [...bank_accounts, ...removed_bank_accounts].some(
        (it) => it.bank_account_id === bank_account_id,
      );
      if (!isOwn) notFound("Bank account");
      await setAccountState(transaction, { user_id: shopper.id, bank_account_id }, "selected");
    }),
  ),

  route(calls.deleteBankAccount, ({ shopper: { id: user_id }, query: { bank_account_id } }, services) =>
    changeAccounts(services, user_id, async (transaction, { bank_accounts }) => {
      const account = bank_accounts.find((it) => it.bank_account_id === bank_account_id);
      if (!account) throw new ApiError("not_found", t("Unable to delete Aeropay bank account."));
      const next = account.is_selected && bank_accounts.find((it) => it !== account);
      if (next)
        await setAccountState(transaction, { user_id, bank_account_id: next.bank_account_id }, "selected");
      await setAccountState(transaction, { user_id, bank_account_id }, "removed");
    }),
  ),
];

/** Holds the shopper for the change, and then sends off any cash back that was waiting for it. */
function changeAccounts(
  { db, now }: Services,
  userId: number,
  change: (transaction: Db, before: calls.BankData) => Promise<void>,
): Promise<calls.BankData> {
  return db.transaction().execute(async (transaction) => {
    await saveUser(transaction, userId);
    await change(transaction, await readBankData(transaction, userId));
    await releaseCashBack(transaction, userId, now());
    return readBankData(transaction, userId);
  });
}

async function agreeToCashBack(transaction: Db, userId: number): Promise<void> {
  await transaction
    .updateTable("bank_users")
    .set({ requires_gold_confirmation: 0 })
    .where("user_id", "=", userId)
    .execute();
}
