import * as calls from "../../core/contract/accounts.ts";
import { publicOperator } from "../../core/model/operator-settings.ts";
import { ACCOUNT_MESSAGES } from "../../core/rules/account.ts";
import { t } from "../../core/words/t.ts";
import type { Db } from "../db/tables.ts";
import { sendCode, verifyCode } from "../features/accounts/codes.ts";
import { changeUser, checkedDetails, confirmPassword, refuseDetails } from "../features/accounts/details.ts";
import { signIn } from "../features/accounts/sessions.ts";
import { insertUser, saveUser } from "../features/accounts/users.ts";
import { rememberPlace } from "../features/auth/guesses.ts";
import { hashPassword } from "../features/auth/passwords.ts";
import { recordAccountConsent } from "../features/consent/consents.ts";
import { loadOperatorSettings } from "../features/operator-settings/queries.ts";
import { deleteAccount, exportPersonalData } from "../features/privacy/personal-data.ts";
import { presentSession, presentUser } from "../features/profile/present-user.ts";
import { type Route, route } from "./route.ts";

export const accountRoutes: Route[] = [
  route(calls.whoami, async ({ shopper }, { db }) => {
    const user = shopper && (await presentUser(db, shopper));
    return { user, user_segments: user?.user_segments ?? [] };
  }),

  route(calls.register, async ({ body, address }, services) => {
    const { db, now, settings } = services;
    const details = checkedDetails(body.user, ["email", "phone", "password"], now());
    const user = await insertUser(db, {
      ...details,
      login: details.email ?? null,
      password_hash: await hashPassword(body.user.password ?? "", settings.passwordCost),
      promotions_opt_out: body.promotions_opt_out ? 1 : 0,
      app_mode_at_registration: body.user.app_mode_at_registration ?? null,
      store_id_at_registration: body.user.store_id_at_registration ?? null,
      created_at: now(),
    });
    if (user && !body.promotions_opt_out)
      await recordAccountConsent(db, user.id, await accountWording(db), now());
    if (user) await rememberPlace(services, `shopper ${user.login}`, address);
    return presentSession(
      db,
      await signIn(db, user ?? refuseDetails({ email: ACCOUNT_MESSAGES.emailTaken }), now(), true),
    );
  }),

  ...[calls.updateUser, calls.putUser].map((call) =>
    route(call, async ({ shopper, body }, services) => ({
      user: await presentUser(
        services.db,
        await changeUser(
          services,
          shopper,
          body,
          await accountWording(services.db, body.promotions_from_operator),
        ),
      ),
    })),
  ),

  route(calls.exportUser, ({ shopper }, services) => exportPersonalData(services, shopper)),

  route(calls.deleteUser, async ({ shopper, body }, services) => {
    await confirmPassword(services, shopper, body.current_password);
    await deleteAccount(services.db, shopper.id, services.now());
  }),

  route(calls.sendPhoneCode, ({ shopper, body }, services) => {
    const { phone: newPhone } = checkedDetails({ phone: body.new_phone }, [], services.now());
    const { store_id: storeId, channel } = body;
    return sendCode(services, shopper, { purpose: "phone", digits: 6, storeId, channel, newPhone });
  }),

  route(calls.verifyPhoneCode, async ({ shopper, body }, services) => {
    await verifyCode(services, shopper, "phone", body.code);
    return {
      success: true as const,
      user: await presentUser(services.db, await saveUser(services.db, shopper.id)),
    };
  }),
];

/** The words beside the box that an account ticks, as the shopper read them. */
async function accountWording(db: Db, isForOperator = false): Promise<string> {
  if (!isForOperator) return t("Send me promotional emails");
  const operator = publicOperator(await loadOperatorSettings(db)).name;
  return t("I agree to get promotional emails from {operator}. I can stop them at any time.", { operator });
}
