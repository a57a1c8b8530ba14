import { decodeJwt, UnsecuredJWT } from "jose";
import { afterAll, expect, test } from "vitest";
import { signInProvidersFrom } from "../../../../server/providers/oidc/configure.ts";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { oidcServer } from "../../../support/oidc.ts";
import { openShop } from "../../../support/shop.ts";
import { asShopper, signUp } from "../../../support/shopper.ts";

const APPLE = "/users/id_tokens/apple";
const GOOGLE = "/auth/google_oauth2/callback";
const ADA = { sub: "ada", email: "ada@example.com", email_verified: "true" };

const oidc = await oidcServer();
afterAll(() => oidc.close());

const open = () => openShop({ now: Date.now(), signInProviders: signInProvidersFrom(oidc.env) });
const aNonce = async (shop) => ok(await shop.post("/sessions/nonces")).nonce;
const appleToken = async (shop, claims) =>
  oidc.idToken({ ...ADA, aud: "apple-client", nonce: await aNonce(shop), ...claims });

test("Apple's token signs in once, with the name that came beside it", async () => {
  const shop = await open();
  const body = { id_token: await appleToken(shop), first_name: "Ada", last_name: "Reed" };
  const answers = await Promise.all([shop.post(APPLE, body), shop.post(APPLE, body)]);
  expect(outcomes(answers)).toEqual({ ok: 1, link_expired: 1 });
  const ada = asShopper(
    shop,
    answers.find(({ status }) => status === 200),
  );
  expect((await ada.read("/whoami")).user).toMatchObject({ email_verified: true, last_name: "Reed" });
  expect(ok(await shop.post(APPLE, { id_token: await appleToken(shop) }))).toMatchObject({
    new_registration: false,
    user: { id: ada.user.id },
  });
});

test("a token that Apple did not sign for this client and this sign-in makes no account", async () => {
  const shop = await open();
  const send = (id_token) => shop.post(APPLE, { id_token });
  for (const claims of [
    { aud: "google-client" },
    { iss: "https://other.example" },
    { exp: 1 },
    { exp: undefined },
  ]) {
    expectRefusal(await send(await appleToken(shop, claims)), "sign_in_failed", "Apple login failed");
  }
  expectRefusal(await send(new UnsecuredJWT(decodeJwt(await appleToken(shop))).encode()), "sign_in_failed");

  const attempt = "a".repeat(32);
  await shop.app.request(`/auth/apple/start?attempt=${attempt}`);
  for (const nonce of [undefined, "made up", attempt]) {
    expectRefusal(await send(await appleToken(shop, { nonce })), "link_expired");
  }
  const late = await appleToken(shop);
  shop.clock.now += 600_000;
  expectRefusal(await send(late), "link_expired");
  expect(await shop.count("users")).toBe(0);
});

test("a token does not open an account whose address nobody proved", async () => {
  const shop = await open();
  await signUp(shop, { email: ADA.email });
  expectRefusal(await shop.post(APPLE, { id_token: await appleToken(shop) }), "conflict");
});

test("Google's code signs in with a state that works once", async () => {
  const shop = await open();
  oidc.claims = ADA;
  const body = { code: "from-the-popup", state: await aNonce(shop) };
  expect(ok(await shop.post(GOOGLE, body)).user).toMatchObject({ email: ADA.email, email_verified: true });
  expect(oidc.tokenRequests.at(-1)).toMatchObject({
    code: body.code,
    redirect_uri: "postmessage",
    client_secret: "google-secret",
  });
  expectRefusal(await shop.post(GOOGLE, body), "link_expired");

  oidc.service.once("beforeResponse", (answer) =>
    Object.assign(answer, { statusCode: 400, body: { error: "invalid_grant" } }),
  );
  const refused = await shop.post(GOOGLE, { ...body, state: await aNonce(shop) });
  expectRefusal(refused, "sign_in_failed", "Google login failed");
});

test("a provider that is not set up is refused", async () => {
  const shop = await openShop();
  expectRefusal(await shop.post(APPLE, { id_token: await appleToken(shop) }), "sign_in_failed", "not set up");
});
