import type { Selectable } from "kysely";
import type { BankAccount, BankData } from "../../../core/contract/bank.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db, Tables } from "../../db/tables.ts";
import type { LinkedAccount } from "../../providers/bank/provider.ts";
import { CURRENT_ENVIRONMENT } from "./switch.ts";

type AccountRow = Selectable<Tables["bank_accounts"]>;

export function findBankUser(db: Db, userId: number): Promise<Selectable<Tables["bank_users"]> | undefined> {
  return db
    .selectFrom("bank_users")
    .selectAll()
    .where("user_id", "=", userId)
    .where("environment", "=", CURRENT_ENVIRONMENT)
    .executeTakeFirst();
}

export async function readBankData(db: Db, userId: number): Promise<BankData> {
  const user = await findBankUser(db, userId);
  const accounts = user ? await readAccounts(db, userId) : [];
  return {
    user_id: user?.confirmed ? user.payer_id : null,
    bank_accounts: accounts.filter(({ state }) => state !== "removed").map(presentAccount),
    removed_bank_accounts: accounts.filter(({ state }) => state === "removed").map(presentAccount),
    requires_gold_confirmation: user?.requires_gold_confirmation === 1,
  };
}

export function readAccounts(db: Db, userId: number): Promise<AccountRow[]> {
  return db
    .selectFrom("bank_accounts")
    .selectAll()
    .where("user_id", "=", userId)
    .orderBy("bank_account_id")
    .execute();
}

function presentAccount({ user_id: _, state, ...account }: AccountRow): BankAccount {
  return { ...account, is_selected: state === "selected" };
}

/** Where the shopper's money comes from and goes to. */
export function chosenAccount(data: BankData): { payerId: string; accountId: number } | null {
  const account = data.bank_accounts.find(({ is_selected }) => is_selected);
  return data.user_id && account ? { payerId: data.user_id, accountId: account.bank_account_id } : null;
}

export async function requirePayerId(db: Db, userId: number): Promise<string> {
  const { user_id: payerId } = await readBankData(db, userId);
  if (!payerId)
    throw new ApiError("conflict", t("Please confirm your details with the bank provider first."));
  return payerId;
}

export async function addAccount(transaction: Db, user_id: number, account: LinkedAccount): Promise<void> {
  const shown = { name: account.name, bank_name: account.bankName, last4: account.last4 };
  await transaction
    .insertInto("bank_accounts")
    .values({ user_id, bank_account_id: account.id, ...shown, state: "linked" })
    .onConflict((conflict) => conflict.columns(["user_id", "bank_account_id"]).doUpdateSet(shown))
    .execute();
}

export async function setAccountState(
  transaction: Db,
  key: { user_id: number; bank_account_id: number },
  state: AccountRow["state"],
): Promise<void> {
  const accounts = transaction.updateTable("bank_accounts").where("user_id", "=", key.user_id);
  if (state === "selected") await accounts.set({ state: "linked" }).where("state", "=", "selected").execute();
  await accounts.set({ state }).where("bank_account_id", "=", key.bank_account_id).execute();
}
