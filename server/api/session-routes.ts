import * as calls from "../../core/contract/sessions.ts";
import { fault } from "../../core/faults/fault.ts";
import { t } from "../../core/words/t.ts";
import { ApiError } from "../api-error.ts";
import { wasDeletedSince } from "../features/accounts/deleted-identities.ts";
import { signInAs } from "../features/accounts/identities.ts";
import { popupUrl, redeemPopupCode } from "../features/accounts/popup.ts";
import { mailResetLink } from "../features/accounts/reset.ts";
import { resetPassword, textResetCode } from "../features/accounts/reset-password.ts";
import { renewSession, type Session, signIn } from "../features/accounts/sessions.ts";
import { findByLogin, saveUser } from "../features/accounts/users.ts";
import { tryPassword } from "../features/auth/guesses.ts";
import { verifyPassword } from "../features/auth/passwords.ts";
import { presentSession } from "../features/profile/present-user.ts";
import { mailStaffReset } from "../features/staff/reset.ts";
import { requireStore } from "../features/stores/queries.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

const resetRequested = (): { success: { message: string } } => ({
  success: { message: t("Check your email for password reset instructions.") },
});

export const sessionRoutes: Route[] = [
  route(calls.getSignInOptions, async (_, { signInProviders, settings, mailer, sms }) => ({
    providers: signInProviders.map(({ name }) => ({ name, start_url: popupUrl(settings, name, "start") })),
    mail: mailer !== null,
    sms: sms !== null,
  })),

  route(calls.createSession, async ({ body: { user, cognito_token, store_id }, address }, services) => {
    if (user) {
      const check = (): Promise<Session> => withPassword(services, user.email, user.password);
      return presentSession(
        services.db,
        await tryPassword(services, `shopper ${user.email}`, address, check),
      );
    }
    if (cognito_token && store_id) {
      return presentSession(services.db, await withHostToken(services, cognito_token, store_id));
    }
    throw new ApiError("invalid_request", fault("credentials_missing"));
  }),

  route(calls.finishPopupSignIn, async ({ body }, { db, now }) =>
    presentSession(db, await signInAs(db, await redeemPopupCode(db, body, now()), "provider", body, now())),
  ),

  route(calls.refreshSession, async ({ shopper }, { db, now }) => ({
    expires_at: await renewSession(db, shopper, now()),
  })),

  route(calls.deleteSession, async ({ shopper }, { db }) => {
    await db.deleteFrom("user_sessions").where("token_hash", "=", shopper.token_hash).execute();
  }),

  route(calls.requestReset, async ({ body }, services) => {
    await mailResetLink(withMail(services), body.email, body.store_id, body.partner_config_id);
    return resetRequested();
  }),

  route(calls.requestManagerReset, async ({ body }, services) => {
    await mailStaffReset(withMail(services), body.email);
    return resetRequested();
  }),

  route(calls.resetPassword, async ({ body }, services) =>
    presentSession(services.db, await resetPassword(services, body)),
  ),

  route(calls.sendResetCode, ({ body }, services) => textResetCode(services, body.token)),
];

async function withPassword(services: Services, email: string, password: string): Promise<Session> {
  const { db, now, settings } = services;
  const user = await findByLogin(db, email);
  const mismatch = new ApiError("sign_in_failed", t("That email and password do not match."));
  if (!(await verifyPassword(password, user?.password_hash, settings.passwordCost)) || !user) throw mismatch;
  return db.transaction().execute(async (transaction) => {
    // Hashing is slow, and a reset made meanwhile must not miss this session.
    const held = await saveUser(transaction, user.id);
    if (held.password_hash !== user.password_hash) throw mismatch;
    return signIn(transaction, held, now());
  });
}

async function withHostToken(
  { db, now, hostIssuers }: Services,
  token: string,
  storeId: number,
): Promise<Session> {
  const { host_sign_in: trusted } = await requireStore(db, storeId);
  if (!trusted) throw new ApiError("sign_in_failed", "This store has no host_sign_in issuer.");
  const identity = await hostIssuers.verify(token, trusted, now()).catch((error: Error) => {
    throw new ApiError("sign_in_failed", `The token was refused: ${error.message}`);
  });
  if (await wasDeletedSince(db, identity, identity.signedInAt)) {
    throw new ApiError(
      "sign_in_failed",
      t("This account was deleted. A new sign-in on this site makes a new one."),
    );
  }
  return signInAs(db, identity, "host", { store_id_at_registration: storeId }, now());
}

function withMail(services: Services): Services {
  if (services.mailer) return services;
  throw new ApiError("cannot_send", t("This site cannot send email. Please contact the store."));
}
