import { randomBytes } from "node:crypto";
import type { ProviderName } from "../../../core/contract/sessions.ts";
import type { Instant } from "../../../core/model/time.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { catalogue } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedIdentity } from "../../db/stored/shoppers.ts";
import type { Db } from "../../db/tables.ts";
import type { Identity } from "../../providers/oidc/identity.ts";
import type { SignInProvider } from "../../providers/oidc/provider.ts";
import type { Services, Settings } from "../../services.ts";
import { hashToken } from "../auth/tokens.ts";
import { MAX_ATTEMPTS, randomCode, wrongCode } from "./codes.ts";

/**
 * The widget makes up an attempt and opens the popup with it. The popup's last page holds a code, and the two
 * together sign in. Polling with the attempt alone would hand the account to whoever wrote the popup's link.
 */

export const SIGN_IN_LIFE = 10 * MINUTE;

export function popupUrl(
  { publicUrl }: Settings,
  provider: ProviderName,
  step: "start" | "callback",
): string {
  return `${publicUrl}/api/v1/auth/${provider}/${step}`;
}

/** Answers with the provider's address. Starting an attempt again forgets how far it had come. */
export async function startPopup(
  { db, now, settings }: Services,
  provider: SignInProvider,
  attempt: string,
): Promise<URL> {
  const random = (): string => randomBytes(32).toString("base64url");
  const checks = {
    state: `${catalogue().query && `language-${catalogue().language}-`}${random()}`,
    nonce: random(),
    verifier: random(),
  };
  const url = await provider.authorizationUrl(popupUrl(settings, provider.name, "callback"), checks);
  const fields = {
    ...checks,
    provider: provider.name,
    identity: null,
    code_hash: null,
    expires_at: now() + SIGN_IN_LIFE,
  };
  await db
    .insertInto("popup_sign_ins")
    .values({ attempt_hash: hashToken(attempt), ...fields })
    .onConflict((conflict) => conflict.column("attempt_hash").doUpdateSet(fields))
    .execute();
  return url;
}

export function languageOfState(state: string): string | undefined {
  return /^language-([a-z]{2,3})-/.exec(state)?.[1];
}

/** Takes the provider's answer, once, and gives the code for the popup to pass on. Null if nothing awaits it. */
export async function finishPopup(
  { db, now, settings }: Services,
  provider: SignInProvider,
  answer: URLSearchParams,
): Promise<string | null> {
  const state = answer.get("state") ?? "";
  if (!/^[\w-]+$/.test(state)) return null;
  const trip = await db
    .updateTable("popup_sign_ins")
    .set({ state: null })
    .where((row) => row.and({ state, provider: provider.name }))
    .where("expires_at", ">", now())
    .returning(["attempt_hash", "nonce", "verifier"])
    .executeTakeFirst();
  if (!trip) return null;
  const identity = await provider.identify(popupUrl(settings, provider.name, "callback"), answer, {
    ...trip,
    state,
  });
  const code = randomCode(6);
  await db
    .updateTable("popup_sign_ins")
    .set({
      identity: storedIdentity.write(identity),
      code_hash: hashToken(code),
      expires_at: now() + SIGN_IN_LIFE,
    })
    .where((row) => row.and({ attempt_hash: trip.attempt_hash, nonce: trip.nonce }))
    .execute();
  return code;
}

export function signInExpired(): ApiError {
  return new ApiError("link_expired", t("This sign-in has expired. Please start it again."));
}

export async function redeemPopupCode(
  db: Db,
  { attempt, code }: { attempt: string; code: string },
  now: Instant,
): Promise<Identity> {
  const attempt_hash = hashToken(attempt);
  const counted = await db
    .updateTable("popup_sign_ins")
    .set((row) => ({ attempts: row("attempts", "+", 1) }))
    .where("attempt_hash", "=", attempt_hash)
    .where("attempts", "<", MAX_ATTEMPTS)
    .where("expires_at", ">", now)
    .returning("attempts")
    .executeTakeFirst();
  if (!counted) throw signInExpired();
  const spent = await db
    .deleteFrom("popup_sign_ins")
    .where((row) => row.and({ attempt_hash, code_hash: hashToken(code.replace(/[\s-]/g, "")) }))
    .returning("identity")
    .executeTakeFirst();
  if (!spent?.identity) throw wrongCode();
  return storedIdentity.read(spent.identity);
}
