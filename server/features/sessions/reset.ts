import { MODES } from "../../../core/modes.ts";
import { HOUR } from "../../durations.ts";
import { ApiError } from "../../http/api-error.ts";
import type { Services } from "../../services.ts";
import { cancelResets, checkedDetails } from "../accounts/details.ts";
import { resetMail, senderName } from "../accounts/letters.ts";
import { findByLogin, saveUser } from "../accounts/users.ts";
import { queueMessages } from "../outbox/queue.ts";
import { hashPassword } from "../staff/accounts/passwords.ts";
import { hashToken, newToken } from "../staff/tokens.ts";
import { findStore } from "../stores/queries.ts";
import { endSessions, type Session, signIn } from "./sessions.ts";

export async function mailResetLink(
  services: Services,
  email: string,
  storeId?: number | null,
): Promise<void> {
  const { db, now, settings } = services;
  const user = await findByLogin(db, email);
  if (!user || user.disabled_at !== null) return;
  const id = storeId ?? user.store_id_at_registration;
  const store = id === null ? undefined : await findStore(db, id);
  const prefix = store ? MODES.whiteLabel.prefix.replace(":partnerId", `${store.id}`) : "";
  const { token, token_hash } = newToken("link");
  // Browsers never send a fragment, so no proxy logs it.
  const url = `${settings.publicUrl}${prefix}/reset-password#${token}`;
  const mail = resetMail(email, await senderName(services, id), url);
  await db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto("password_resets")
      .values({ token_hash, user_id: user.id, expires_at: now() + HOUR })
      .execute();
    await queueMessages(transaction, [mail], now());
  });
}

/** Ends every other session and link, and signs in. */
export async function resetPassword(
  { db, now, settings }: Services,
  token: string,
  password: string,
): Promise<Session> {
  checkedDetails({ password }, ["password"], now());
  const password_hash = await hashPassword(password, settings.passwordCost);
  return db.transaction().execute(async (transaction) => {
    const link = await transaction
      .deleteFrom("password_resets")
      .where("token_hash", "=", hashToken(token))
      .where("expires_at", ">", now())
      .returning("user_id")
      .executeTakeFirst();
    if (!link)
      throw new ApiError("link_expired", "This link has expired or was already used. Ask for a new one.");

    const { id, email_verified_at } = await saveUser(transaction, link.user_id);
    // Whoever typed this address into an account may not have been its owner, and must keep no way in.
    if (email_verified_at === null)
      await transaction.deleteFrom("user_identities").where("user_id", "=", id).execute();
    await endSessions(transaction, id);
    await cancelResets(transaction, id);
    return signIn(
      transaction,
      await saveUser(transaction, id, { password_hash, email_verified_at: now() }),
      now(),
    );
  });
}
