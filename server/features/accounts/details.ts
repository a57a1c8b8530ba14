import type { UserChanges } from "../../../core/contract/accounts.ts";
import {
  ACCOUNT_MESSAGES,
  type AccountDetails,
  type AccountErrors,
  type AccountField,
  accountErrors,
} from "../../../core/rules/account.ts";
import { parseBirthDate, parsePhone } from "../../../core/rules/customer.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { spendConfirmation } from "../auth/guesses.ts";
import { hashPassword, verifyPassword } from "../auth/passwords.ts";
import { recordAccountConsent } from "../consent/consents.ts";
import { endSessions, type Shopper } from "./sessions.ts";
import { saveUser, type UserFields, type UserRow } from "./users.ts";

const STORED_FORM = {
  email: (text: string) => text.toLowerCase(),
  phone: parsePhone,
  first_name: String,
  last_name: String,
  nickname: String,
  birth_date: parseBirthDate,
} as const;

type StoredDetails = Pick<UserFields, keyof typeof STORED_FORM>;

export function refuseDetails(errors: AccountErrors): never {
  throw new ApiError("invalid_account", ACCOUNT_MESSAGES.checkTheErrors, errors);
}

/** The given details as they are stored, or a refusal that names each wrong one. */
export function checkedDetails(
  given: AccountDetails,
  required: readonly AccountField[],
  now: number,
): StoredDetails {
  const errors = accountErrors(given, required);
  if (Date.parse(parseBirthDate(given.birth_date ?? "") ?? "") > now) {
    errors.birth_date = t("Please enter a date in the past.");
  }
  if (Object.keys(errors).length > 0) refuseDetails(errors);
  const details: StoredDetails = {};
  for (const field of Object.keys(STORED_FORM) as (keyof StoredDetails)[]) {
    const text = given[field]?.trim();
    if (given[field] !== undefined) details[field] = text ? STORED_FORM[field](text) : null;
  }
  return details;
}

/** A browser left signed in must not be enough to take the account or to end it. */
export async function confirmPassword(
  services: Services,
  user: UserRow,
  given: string | null | undefined,
): Promise<void> {
  if (user.password_hash === null) return;
  if (!given) refuseDetails({ current_password: ACCOUNT_MESSAGES.required });
  await spendConfirmation(services, user.id);
  if (await verifyPassword(given, user.password_hash, services.settings.passwordCost)) return;
  refuseDetails({ current_password: t("That is not your current password.") });
}

export async function changeUser(
  services: Services,
  shopper: Shopper,
  { user: given, promotions_opt_out }: UserChanges,
  consentWording: string,
): Promise<UserRow> {
  const neverBlank = (["email", "password"] as const).filter((field) => given[field] !== undefined);
  const { email, phone, ...details } = checkedDetails(given, neverBlank, services.now());
  const hasNewEmail = email !== undefined && email !== shopper.email;
  if (given.password && shopper.login === null) {
    refuseDetails({ password: t("This account signs in without a password.") });
  }
  if (hasNewEmail || given.password) await confirmPassword(services, shopper, given.current_password);

  const fields: UserFields = {
    ...details,
    ...(hasNewEmail && { email, login: shopper.login && email, email_verified_at: null }),
    ...(phone !== undefined && phone !== shopper.phone && { phone, phone_verified_at: null }),
    ...(promotions_opt_out !== undefined && { promotions_opt_out: promotions_opt_out ? 1 : 0 }),
    ...(given.password && {
      password_hash: await hashPassword(given.password, services.settings.passwordCost),
    }),
  };

  return services.db.transaction().execute(async (transaction) => {
    const user = await saveUser(transaction, shopper.id, fields).catch(refuseTakenEmail);
    if (promotions_opt_out === true || (promotions_opt_out === false && shopper.promotions_opt_out))
      await recordAccountConsent(
        transaction,
        user.id,
        promotions_opt_out ? null : consentWording,
        services.now(),
      );
    if (given.password) await endSessions(transaction, user.id, shopper.token_hash);
    if (given.password || hasNewEmail) await cancelResets(transaction, user.id);
    return user;
  });
}

export async function cancelResets(db: Db, userId: number): Promise<void> {
  await db.deleteFrom("password_resets").where("user_id", "=", userId).execute();
}

/** Only the database can tell, when two people ask for one address at once. */
function refuseTakenEmail(error: NodeJS.ErrnoException): never {
  if (error.code === "SQLITE_CONSTRAINT_UNIQUE" || error.code === "23505")
    refuseDetails({ email: ACCOUNT_MESSAGES.emailTaken });
  throw error;
}
