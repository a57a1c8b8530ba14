import type { CodeSent } from "../../../core/contract/accounts.ts";
import { fault } from "../../../core/faults/fault.ts";
import { BANK_CODE_DIGITS } from "../../../core/model/bank.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { accountErrors } from "../../../core/rules/account.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import type { LinkedAccount, Person } from "../../providers/bank/provider.ts";
import type { Services } from "../../services.ts";
import { codeExpired } from "../accounts/codes.ts";
import { refuseDetails } from "../accounts/details.ts";
import { saveUser, type UserRow } from "../accounts/users.ts";
import { addAccount, findBankUser, setAccountState } from "./links.ts";
import { askBank, refuseLink } from "./refusals.ts";
import { CURRENT_ENVIRONMENT, requireBank } from "./switch.ts";

const CODE_LIFETIME = 10 * MINUTE;
const MOST_TRIES = 5;

/** Makes the shopper a user of the provider. Answers with where its code went, if it sent one. */
export async function enrol(services: Services, shopper: UserRow): Promise<CodeSent | null> {
  const { db } = services;
  const bank = requireBank(services);
  // Creating a user again would detach them at the provider until they confirm anew.
  if ((await findBankUser(db, shopper.id))?.confirmed) return null;
  const person = personOf(shopper);
  // Aeropay's agreement with its merchants asks for this.
  if (bank.environment !== "demo" && shopper.phone_verified_at === null)
    throw new ApiError("bank_refused", fault(services.sms ? "bank_phone_unverified" : "bank_texts_off"));
  await beginEnrolment(services, shopper.id, person.phone);

  const { payerId, codeBy } = await askBank(services, bank.createUser(person));
  await db
    .updateTable("bank_users")
    .set({ payer_id: payerId })
    .where((row) => row.and({ user_id: shopper.id, confirmed: 0 }))
    .execute();
  if (codeBy === null) {
    // Without a code nobody has proved the number, so no account comes with it.
    await finishEnrolment(services, shopper.id, payerId, []);
    return null;
  }
  // The provider writes to the address that it already had, which we are not told.
  const sent_to = codeBy === "sms" ? person.phone.slice(-4) : t("the address on your Aeropay account");
  return { channel: codeBy, sent_to, digits: BANK_CODE_DIGITS };
}

export async function confirmEnrolment(services: Services, userId: number, code: string): Promise<void> {
  const bank = requireBank(services);
  const user = await findBankUser(services.db, userId);
  if (user?.confirmed) return;
  if (!user?.payer_id || user.code_expires_at <= services.now()) throw codeExpired();
  const { numUpdatedRows } = await services.db
    .updateTable("bank_users")
    .set((row) => ({ code_attempts: row("code_attempts", "+", 1) }))
    .where("user_id", "=", userId)
    .where("code_attempts", "<", MOST_TRIES)
    .executeTakeFirst();
  if (!numUpdatedRows) refuseLink("too_many_codes");
  await askBank(services, bank.confirmUser(user.payer_id, code.trim()));
  const linkedElsewhere = await askBank(services, bank.listAccounts(user.payer_id));
  await finishEnrolment(services, userId, user.payer_id, linkedElsewhere);
}

function personOf({ first_name, last_name, email, phone }: UserRow): Person {
  if (first_name && last_name && email && phone)
    return { firstName: first_name, lastName: last_name, email, phone };
  const given = { first_name, last_name, email, phone };
  return refuseDetails(accountErrors(given, ["first_name", "last_name", "email", "phone"]));
}

/** Counts the code that is about to be sent. A new code brings no new tries until the last one has expired. */
function beginEnrolment(services: Services, user_id: number, phone: string): Promise<void> {
  const { environment } = requireBank(services);
  const now = services.now();
  return services.db.transaction().execute(async (transaction) => {
    await saveUser(transaction, user_id);
    await refuseIfOwned(transaction, "phone", phone);
    const known = await findBankUser(transaction, user_id);
    const recent = known && known.code_expires_at > now ? known : { code_attempts: 0, code_sends: 0 };
    if (Math.max(recent.code_attempts, recent.code_sends) >= MOST_TRIES) refuseLink("too_many_codes");

    await transaction.deleteFrom("bank_users").where("user_id", "=", user_id).execute();
    const counts = { code_attempts: recent.code_attempts, code_sends: recent.code_sends + 1 };
    await transaction
      .insertInto("bank_users")
      .values({ user_id, environment, phone, ...counts, code_expires_at: now + CODE_LIFETIME })
      .execute();
  });
}

async function finishEnrolment(
  services: Services,
  user_id: number,
  payer_id: string,
  accounts: LinkedAccount[],
): Promise<void> {
  await services.db.transaction().execute(async (transaction) => {
    await saveUser(transaction, user_id);
    const user = await findBankUser(transaction, user_id);
    if (user?.confirmed) return;
    if (user?.payer_id !== payer_id) refuseLink("other");
    await refuseIfOwned(transaction, "payer_id", payer_id);
    // Anyone else who typed this number has not proved it.
    await transaction
      .deleteFrom("bank_users")
      .where((row) => row.and({ payer_id, confirmed: 0 }))
      .where("user_id", "!=", user_id)
      .execute();
    await transaction
      .updateTable("bank_users")
      .set({ confirmed: 1, requires_gold_confirmation: accounts.length > 0 ? 1 : 0 })
      .where("user_id", "=", user_id)
      .execute();
    for (const account of accounts) await addAccount(transaction, user_id, account);
    if (accounts[0])
      await setAccountState(transaction, { user_id, bank_account_id: accounts[0].id }, "selected");
  });
}

async function refuseIfOwned(db: Db, column: "phone" | "payer_id", value: string): Promise<void> {
  const owner = await db
    .selectFrom("bank_users")
    .select("user_id")
    .where(column, "=", value)
    .where("confirmed", "=", 1)
    .where("environment", "=", CURRENT_ENVIRONMENT)
    .executeTakeFirst();
  if (owner) refuseLink("user_exists");
}
