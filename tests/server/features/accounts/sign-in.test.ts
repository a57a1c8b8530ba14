import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../../core/model/time.ts";
import { SWEEP_ACCOUNTS } from "../../../../server/features/accounts/sweep.ts";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { openShop } from "../../../support/shop.ts";
import { asShopper, PASSWORD, signUp } from "../../../support/shopper.ts";
import { deliver, keptMail, signIn, withToken } from "../../../support/staff.ts";

const email = "ada@example.com";
const logIn = (shop, user, headers) =>
  shop.post("/sessions", { user: { email, password: PASSWORD, ...user } }, headers);
const whoIs = async (client) => (await client.read("/whoami")).user;

test("registering signs in, however the details were typed, and keeps no secret in the clear", async () => {
  const shop = await openShop();
  const user = { email: " Ada@Example.com ", phone: "+1 (303) 555-0188", password: PASSWORD };
  const answer = await shop.post("/users", { user });
  expect(answer.headers.get("Authorization")).toBe(`Bearer ${answer.body.token}`);
  expect(await whoIs(asShopper(shop, answer))).toMatchObject({
    email,
    phone: "3035550188",
    promotions_opt_out: true,
    email_verified: false,
  });
  expect(ok(await logIn(shop, { email: "ADA@example.com " })).user.id).toBe(answer.body.user.id);

  const stored = JSON.stringify(
    await Promise.all(["users", "user_sessions"].map((it) => shop.db.selectFrom(it).selectAll().execute())),
  );
  expect(stored).not.toContain(PASSWORD);
  expect(stored).not.toContain(answer.body.token);
  expect(JSON.stringify(answer.body)).not.toContain("scrypt");
});

test("each wrong detail gets its own message, and an address has one account", async () => {
  const shop = await openShop();
  const register = (user) => shop.post("/users", { user });
  expect((await register({})).body.validations).toEqual({
    email: "Required",
    phone: "Required",
    password: "Required",
  });
  expect(
    (await register({ email: "ada@", phone: "303555018", password: "123456789" })).body.validations,
  ).toEqual({
    email: "Please enter a valid email address.",
    phone: "Phone is an invalid number",
    password: "Must be at least 10 characters",
  });
  const answers = await Promise.all(
    [1, 2, 3].map(() => register({ email, phone: "3035550188", password: PASSWORD })),
  );
  expect(outcomes(answers)).toEqual({ ok: 1, invalid_account: 2 });
  expect(answers.find((it) => it.status > 200).body.validations).toEqual({
    email: "This email is already taken.",
  });
});

test("a wrong password and an unknown address get one answer, and guesses stop the guesser and not the owner", async () => {
  const shop = await openShop({ rateLimits: true });
  await signUp(shop, { email });
  const unknown = await logIn(shop, { email: "nobody@example.com" });
  expectRefusal(unknown, "sign_in_failed");
  for (let guess = 0; guess < 10; guess++) {
    expect((await logIn(shop, { password: "wrong" }, { "X-Test-Address": "192.0.2.66" })).body).toEqual(
      unknown.body,
    );
  }
  expectRefusal(await logIn(shop, {}, { "X-Test-Address": "192.0.2.66" }), "rate_limited");
  ok(await logIn(shop, {}, { "X-Test-Address": "192.0.2.99" }));
  shop.clock.now += 5 * 60_000;
  ok(await logIn(shop, {}, { "X-Test-Address": "192.0.2.66" }));
});

test("signing out ends that session alone, and a dead token is not taken for a guest's", async () => {
  const shop = await openShop();
  const phone = await signUp(shop, { email });
  const laptop = asShopper(shop, await logIn(shop));
  expect((await phone.delete("/sessions")).status).toBe(204);
  expect(await whoIs(phone)).toBeNull();
  expect(await whoIs(shop)).toBeNull();
  expect(await whoIs(laptop)).toMatchObject({ email });
  expectRefusal(await phone.add(1), "unauthorized");
  ok(await logIn(phone));
});

test("a session lasts 14 days from its last refresh, and 90 at most", async () => {
  const shop = await openShop();
  const start = shop.clock.now;
  const [idle, active] = [await signUp(shop), await signUp(shop)];
  for (let day = 13; day < 90; day += 13) {
    shop.clock.now = start + day * DAY;
    expect(Date.parse(ok(await active.post("/sessions/refresh")).expires_at)).toBe(
      start + Math.min(day + 14, 90) * DAY,
    );
    expect((await whoIs(idle)) !== null).toBe(day < 14);
  }
  await SWEEP_ACCOUNTS.run(shop.services);
  expect(await shop.count("user_sessions")).toBe(1);
  shop.clock.now = start + 90 * DAY;
  expectRefusal(await active.post("/sessions/refresh"), "unauthorized");
});

test("a shopper's token is no member of staff's, nor the other way round", async () => {
  const shop = await openShop();
  expectRefusal(await (await signUp(shop)).get("/staff/account"), "unauthorized");
  expectRefusal(await (await signIn(shop, "server_owner")).get("/documents"), "unauthorized");
  expectRefusal(await withToken(shop, "cfu_invented").get("/documents"), "unauthorized");
});

test("a disabled account is signed out, and is told so only with its password", async () => {
  const shop = await openShop();
  const ada = await signUp(shop, { email });
  const owner = await signIn(shop, "server_owner");
  await owner.patch(`/staff/customers/${ada.user.id}`, { disabled: true });
  expectRefusal(await logIn(shop), "account_disabled", "Your account has been disabled.");
  expectRefusal(await logIn(shop, { password: "wrong" }), "sign_in_failed");
  await owner.patch(`/staff/customers/${ada.user.id}`, { disabled: false });
  expect(await whoIs(ada)).toBeNull();
  ok(await logIn(shop));
});

async function withResetLink() {
  const mailer = keptMail();
  const shop = await openShop({ mailer });
  const ada = await signUp(shop, { email });
  const ask = async () => {
    ok(await shop.post("/reset_password_request", { email, store_id: 1 }));
    await deliver(shop);
    return mailer.sent
      .at(-1)
      .text.match(/https:\/\/menu\.example\/embed\/stores\/1\/reset-password#(\S+)/)[1];
  };
  const reset = (token, password = "a brand new password") =>
    shop.post("/reset_password", { token, password });
  return { shop, ada, mailer, ask, reset };
}

test("a reset works once, ends other sessions and links, and proves the address", async () => {
  const { shop, ada, ask, reset } = await withResetLink();
  const [older, token] = [await ask(), await ask()];
  expectRefusal(await reset(token, "short"), "invalid_account");
  const answers = await Promise.all([reset(token), reset(token)]);
  expect(outcomes(answers)).toEqual({ ok: 1, link_expired: 1 });
  expect(answers.find((it) => it.status === 200).body.user.email_verified).toBe(true);
  expectRefusal(await reset(older), "link_expired");
  expect(await whoIs(ada)).toBeNull();
  expectRefusal(await logIn(shop), "sign_in_failed");
  ok(await logIn(shop, { password: "a brand new password" }));
});

test("a reset link lapses after an hour, or when the address changes", async () => {
  const { shop, ada, ask, reset } = await withResetLink();
  const late = await ask();
  shop.clock.now += HOUR;
  expectRefusal(await reset(late), "link_expired");
  const token = await ask();
  ok(await ada.patch("/users", { user: { email: "new@example.com", current_password: PASSWORD } }));
  expectRefusal(await reset(token), "link_expired");
});

test("the reset reply is the same for anyone, and the managers' path mails only staff", async () => {
  const { shop, mailer } = await withResetLink();
  const { user: manager } = await signIn(shop);
  await shop.db.updateTable("staff_users").set({ password_hash: "set" }).execute();
  const replies = [];
  for (const path of ["/reset_password_request", "/managers/reset_password_request"]) {
    for (const address of [email, manager.email, "nobody@example.com"])
      replies.push(ok(await shop.post(path, { email: address })));
  }
  expect(new Set(replies.map((it) => it.success.message))).toEqual(
    new Set(["Check your email for password reset instructions."]),
  );
  await deliver(shop);
  expect(Object.fromEntries(mailer.sent.map(({ to, text }) => [to, text.match(/example(\S+)#/)[1]]))).toEqual(
    {
      [email]: "/reset-password",
      [manager.email]: "/console/welcome",
    },
  );
});

test("a server without mail says so, instead of promising a link", async () => {
  expectRefusal(await (await openShop()).post("/reset_password_request", { email }), "cannot_send");
});
