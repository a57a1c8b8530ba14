import * as calls from "../../../core/contract/staff/accounts.ts";
import { rememberPlace, tryPassword } from "../../features/auth/guesses.ts";
import { requireLink } from "../../features/auth/links.ts";
import { hashPassword } from "../../features/auth/passwords.ts";
import { checkPassword, fieldsNeeded, redeem } from "../../features/staff/redeem.ts";
import { mailStaffReset } from "../../features/staff/reset.ts";
import {
  beginSecondFactor,
  checkSecondFactor,
  endSecondFactor,
  spendCode,
} from "../../features/staff/second-factor.ts";
import { startSession } from "../../features/staff/sessions.ts";
import { findUser, presentAccount, setPassword, userById } from "../../features/staff/users.ts";
import { findStore } from "../../features/stores/queries.ts";
import type { Services } from "../../services.ts";
import { type Route, route } from "../route.ts";

export const staffAccountRoutes: Route[] = [
  route(calls.signIn, async ({ body, address }, services) => {
    const known = await findUser(services.db, body.email);
    const user = await tryPassword(services, `staff ${body.email}`, address, () =>
      checkPassword(body.password, known, services.settings.passwordCost),
    );
    await checkSecondFactor(services, user.id, body.code);
    return signedIn(services, user.id);
  }),

  route(calls.signOut, async ({ caller }, { db }) => {
    await db.deleteFrom("staff_sessions").where("token_hash", "=", caller.tokenHash).execute();
  }),

  route(calls.getAccount, async ({ caller }, services) => ({
    account: await presentAccount(services, caller.userId),
  })),

  route(calls.renameAccount, async ({ caller, body }, services) => {
    await services.db.updateTable("staff_users").set(body).where("id", "=", caller.userId).execute();
    return { account: await presentAccount(services, caller.userId) };
  }),

  route(calls.changePassword, async ({ caller, body }, { db, settings: { passwordCost } }) => {
    const user = await checkPassword(body.current_password, await userById(db, caller.userId), passwordCost);
    const hash = await hashPassword(body.password, passwordCost);
    await db.transaction().execute((transaction) => setPassword(transaction, user, hash, caller.tokenHash));
  }),

  route(calls.beginSecondFactor, async ({ caller, body }, services) => {
    const { db, settings } = services;
    return beginSecondFactor(
      services,
      await checkPassword(body.current_password, await userById(db, caller.userId), settings.passwordCost),
    );
  }),

  route(calls.confirmSecondFactor, async ({ caller, body }, services) => {
    await spendCode(services, caller.userId, body.code);
    await services.db
      .deleteFrom("staff_sessions")
      .where("user_id", "=", caller.userId)
      .where("token_hash", "!=", caller.tokenHash)
      .execute();
  }),

  route(calls.endSecondFactor, async ({ caller, body }, services) => {
    await checkPassword(
      body.current_password,
      await userById(services.db, caller.userId),
      services.settings.passwordCost,
    );
    await checkSecondFactor(services, caller.userId, body.code);
    await endSecondFactor(services.db, caller.userId);
  }),

  route(calls.listBackups, async (_, { db, settings }) => ({
    backups: await db.selectFrom("backups").selectAll().orderBy("made_at", "desc").limit(5).execute(),
    kept: settings.backupsKept ?? 0,
  })),

  route(calls.requestPasswordReset, async ({ body: { email } }, services) => {
    await mailStaffReset(services, email);
    return { mail: services.mailer !== null };
  }),

  route(calls.inspectLink, async ({ body }, { db, now }) => {
    const link = await requireLink(db, body.token, now());
    const store = link.store_id === null ? undefined : await findStore(db, link.store_id);
    const needs = await fieldsNeeded(db, link, await findUser(db, link.email));
    return { link: { ...link, store_name: store?.name ?? null, needs } };
  }),

  route(calls.redeemLink, async ({ body, address }, services) => {
    const session = await signedIn(services, await redeem(services, body));
    await rememberPlace(services, `staff ${session.account.user.email}`, address);
    return session;
  }),
];

async function signedIn(
  services: Services,
  userId: number,
): Promise<{ token: string; account: calls.Account }> {
  return {
    token: await startSession(services.db, userId, services.now()),
    account: await presentAccount(services, userId),
  };
}
