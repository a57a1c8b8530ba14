import { randomBytes } from "node:crypto";
import * as calls from "../../core/contract/sessions.ts";
import { t } from "../../core/words/t.ts";
import { ApiError } from "../api-error.ts";
import { signInAs } from "../features/accounts/identities.ts";
import { SIGN_IN_LIFE, signInExpired } from "../features/accounts/popup.ts";
import { hashToken } from "../features/auth/tokens.ts";
import { presentSession } from "../features/profile/present-user.ts";
import { type Identity, identityOf } from "../providers/oidc/identity.ts";
import type { SignInProvider } from "../providers/oidc/provider.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

/** A nonce is kept as a trip that no popup makes. */
const NO_POPUP = { provider: "", nonce: "", verifier: "" };

/** Sign-in for a client that has run Apple's or Google's own script, in place of our popup. */
export const providerTokenRoutes: Route[] = [
  route(calls.createNonce, async (_, { db, now }) => {
    const nonce = randomBytes(32).toString("base64url");
    await db
      .insertInto("popup_sign_ins")
      .values({ ...NO_POPUP, attempt_hash: hashToken(nonce), expires_at: now() + SIGN_IN_LIFE })
      .execute();
    return { nonce };
  }),

  route(calls.signInWithApple, async ({ body }, services) => {
    const identity = await identify(services, "apple", async (apple) => {
      const claims = await apple.claimsOf(body.id_token, services.now());
      // Or anyone who saw the token could sign in with it until it expired.
      await spendNonce(services, `${claims.nonce}`);
      return { given_name: body.first_name, family_name: body.last_name, ...claims };
    });
    return presentSession(
      services.db,
      await signInAs(services.db, identity, "provider", body, services.now()),
    );
  }),

  route(calls.signInWithGoogle, async ({ body }, services) => {
    const identity = await identify(services, "google_oauth2", async (google) => {
      await spendNonce(services, body.state);
      return google.claimsOf(await google.exchange(body.code), services.now());
    });
    return presentSession(
      services.db,
      await signInAs(services.db, identity, "provider", body, services.now()),
    );
  }),
];

async function identify(
  { signInProviders, log }: Services,
  name: calls.ProviderName,
  claimsFrom: (provider: SignInProvider) => Promise<Record<string, unknown>>,
): Promise<Identity> {
  const provider = signInProviders.find((it) => it.name === name);
  if (!provider) throw new ApiError("sign_in_failed", t("This way of signing in is not set up here."));
  try {
    return identityOf(name, await claimsFrom(provider));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    log.warn({ provider: name, error: (error as Error).message }, "sign-in failed");
    throw new ApiError("sign_in_failed", t("{label} login failed", { label: provider.label }));
  }
}

async function spendNonce({ db, now }: Services, nonce: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom("popup_sign_ins")
    .where((row) => row.and({ ...NO_POPUP, attempt_hash: hashToken(nonce) }))
    .where("expires_at", ">", now())
    .executeTakeFirst();
  if (!numDeletedRows) throw signInExpired();
}
