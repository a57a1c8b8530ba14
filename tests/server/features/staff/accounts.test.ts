import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../../core/model/time.ts";
import { hashPassword, PASSWORD_COST, verifyPassword } from "../../../../server/features/auth/passwords.ts";
import { demoLink, setupLink } from "../../../../server/features/staff/first-run.ts";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { aStore } from "../../../support/builders.ts";
import { connectShop, openShop } from "../../../support/shop.ts";
import { deliver, keptMail, signIn, tokenIn, withToken } from "../../../support/staff.ts";

const KIM = { email: "kim@example.com", name: "Kim", password: "a long password" };
const redeem = (shop, link, fields) => shop.post("/staff/links/redeem", { token: tokenIn(link), ...fields });
const inspect = (shop, link) => shop.post("/staff/links/inspect", { token: tokenIn(link) });
const invite = async (owner, email, role, store = 1) =>
  ok(await owner.post(`/staff/stores/${store}/invitations`, { email, role }));

async function setUp(options) {
  const shop = await openShop(options);
  const { token } = ok(await redeem(shop, await setupLink(shop.services), KIM));
  return { shop, kim: withToken(shop, token) };
}

test("the set-up link makes one owner, even when two servers' links are used at once", async () => {
  const shop = await openShop();
  const other = await connectShop(shop.location);
  const links = [await setupLink(shop.services), await setupLink(other.services)];
  expect(ok(await inspect(shop, links[0])).link).toMatchObject({
    kind: "setup",
    needs: ["email", "name", "password"],
  });
  expectRefusal(
    await redeem(shop, links[0], { ...KIM, password: "short" }),
    "invalid_request",
    "at least 10",
  );
  expectRefusal(await redeem(shop, links[0], { ...KIM, email: undefined }), "invalid_request", "email");

  // SQLite's connections cannot wait for each other inside one process.
  const second = shop.location.databaseUrl ? other : shop;
  const answers = await Promise.all([
    redeem(shop, links[0], KIM),
    redeem(second, links[1], { ...KIM, email: "lee@example.com" }),
  ]);
  expect(outcomes(answers)).toEqual({ ok: 1, link_expired: 1 });
  expect(answers.find(({ status }) => status === 200).body.account).toMatchObject({
    is_server_owner: true,
    stores: [{ id: 1, name: "Test Shop", role: "owner" }],
  });
  expect(await setupLink(shop.services)).toBeNull();
});

test("the demo's owner has no password, and is shut out once the server starts for real", async () => {
  const shop = await openShop();
  const link = await demoLink(shop.services);
  const { token, account } = ok(await redeem(shop, link));
  expectRefusal(
    await shop.post("/staff/sign_in", { email: account.user.email, password: "" }),
    "sign_in_failed",
  );
  expect(await setupLink(shop.services)).toContain("https://menu.example/console/welcome#");
  expectRefusal(await withToken(shop, token).get("/staff/account"), "unauthorized");
  expectRefusal(await redeem(shop, link, KIM), "link_expired");
});

test("signing in ignores the email's case, and fails alike for a wrong password and a stranger", async () => {
  const { shop } = await setUp();
  const { token } = ok(await shop.post("/staff/sign_in", { ...KIM, email: " Kim@Example.com " }));
  expect((await withToken(shop, token).read("/staff/account")).account.user).toEqual({
    id: 1,
    email: KIM.email,
    name: "Kim",
  });
  const wrong = await shop.post("/staff/sign_in", { ...KIM, password: "another password" });
  expectRefusal(wrong, "sign_in_failed");
  expect((await shop.post("/staff/sign_in", { ...KIM, email: "lee@example.com" })).body).toEqual(wrong.body);
});

test("guesses at one account are limited across addresses, but not where its owner has signed in", async () => {
  const { shop } = await setUp({ rateLimits: true });
  const guess = (_, n) =>
    shop.post("/staff/sign_in", { ...KIM, password: "guess" }, { "X-Test-Address": `198.51.100.${n}` });
  expect(outcomes(await Promise.all(Array.from({ length: 102 }, guess)))).toEqual({
    sign_in_failed: 100,
    rate_limited: 2,
  });
  ok(await shop.post("/staff/sign_in", KIM));
});

test("shoppers on the shop's Wi-Fi do not use up the staff's allowance", async () => {
  const { shop } = await setUp({ rateLimits: true });
  const logIn = (_, n) => shop.post("/sessions", { user: { email: `${n}@example.com`, password: "guess" } });
  expect(outcomes(await Promise.all(Array.from({ length: 21 }, logIn)))).toEqual({
    sign_in_failed: 20,
    rate_limited: 1,
  });
  ok(await shop.post("/staff/sign_in", KIM));
});

test("guesses from one address do not lock the account's owner out", async () => {
  const { shop } = await setUp({ rateLimits: true });
  const guess = () => shop.post("/staff/sign_in", { ...KIM, password: "guess" });
  expect(outcomes(await Promise.all(Array.from({ length: 12 }, guess)))).toEqual({
    sign_in_failed: 10,
    rate_limited: 2,
  });
  ok(await shop.post("/staff/sign_in", KIM, { "X-Test-Address": "192.0.2.99" }));
});

test("a hash is salted, and checks at the cost that it was made with", async () => {
  const hash = await hashPassword("caf\u00e9 password", PASSWORD_COST);
  expect(await verifyPassword("cafe\u0301 password", hash, 4)).toBe(true);
  expect(await hashPassword("same", 4)).not.toBe(await hashPassword("same", 4));
});

test("the database holds no password, token or sent link", async () => {
  const { shop, kim } = await setUp({ mailer: keptMail() });
  const { token } = ok(await kim.post("/staff/server/keys", { name: "Bridge" }));
  const { link } = await invite(kim, "lee@example.com", "staff");
  await deliver(shop);
  let stored = "";
  for (const table of ["staff_users", "staff_sessions", "staff_links", "api_keys", "outbox"]) {
    stored += JSON.stringify(await shop.db.selectFrom(table).selectAll().execute());
  }
  for (const secret of [KIM.password, kim.token, token, tokenIn(link)]) expect(stored).not.toContain(secret);
});

test("a reset link comes by mail, works once within the hour, and ends every session", async () => {
  const mailer = keptMail();
  const { shop, kim } = await setUp({ mailer });
  const ask = async (email) => {
    expect(ok(await shop.post("/staff/password_resets", { email }))).toEqual({ mail: true });
    await deliver(shop);
    return mailer.sent.pop()?.text;
  };
  expect(await ask("stranger@example.com")).toBeUndefined();
  const password = "a brand new password";
  const old = await ask(KIM.email);
  shop.clock.now += HOUR;
  expectRefusal(await redeem(shop, old, { password }), "link_expired");

  const [spare, link] = [await ask(KIM.email), await ask(KIM.email)];
  ok(await redeem(shop, link, { password }));
  for (const used of [link, spare]) expectRefusal(await redeem(shop, used, { password }), "link_expired");
  expectRefusal(await kim.get("/staff/account"), "unauthorized");
  expectRefusal(await shop.post("/staff/sign_in", KIM), "sign_in_failed");
  ok(await shop.post("/staff/sign_in", { ...KIM, password }));
});

test("changing a password takes the old one, and signs only the other devices out", async () => {
  const { shop, kim } = await setUp();
  const tablet = withToken(shop, ok(await shop.post("/staff/sign_in", KIM)).token);
  const change = (current_password) =>
    kim.post("/staff/account/password", { current_password, password: "a brand new password" });
  expectRefusal(await change("wrong"), "sign_in_failed");
  expect((await change(KIM.password)).status).toBe(204);
  expectRefusal(await tablet.get("/staff/account"), "unauthorized");
  ok(await kim.get("/staff/account"));
});

test("an invitation gives its role when used, and a change of role holds at once", async () => {
  const mailer = keptMail();
  const { shop, kim } = await setUp({ mailer });
  await invite(kim, "lee@example.com", "staff");
  await deliver(shop);
  expect(await kim.read("/staff/stores/1/team")).toMatchObject({
    members: [],
    invitations: [{ email: "lee@example.com" }],
  });

  const { token, account } = ok(await redeem(shop, mailer.sent[0].text, { ...KIM, name: "Lee" }));
  expect(account).toMatchObject({
    user: { email: "lee@example.com" },
    is_server_owner: false,
    stores: [{ id: 1, role: "staff" }],
  });
  const [lee, member] = [withToken(shop, token), `/staff/stores/1/members/${account.user.id}`];
  expectRefusal(await lee.get("/staff/stores/1/team"), "forbidden");
  await kim.patch(member, { role: "owner" });
  expect(await lee.read("/staff/stores/1/team")).toMatchObject({
    members: [{ name: "Lee", role: "owner" }],
    invitations: [],
  });

  const kept = await invite(lee, "lee.again@example.com", "owner");
  await kim.delete(member);
  expectRefusal(await lee.get("/staff/stores/1/queue"), "forbidden");
  expectRefusal(await redeem(shop, kept.link, KIM), "link_expired");
});

test("inviting someone does not open their account to the inviter", async () => {
  const { shop } = await setUp();
  await shop.save({ store: aStore({ id: 2, name: "Second" }) });
  const { link, mailed } = await invite(await signIn(shop, "owner", 2), KIM.email, "staff", 2);
  expect(mailed).toBe(false);
  expect(ok(await inspect(shop, link)).link).toMatchObject({
    store_name: "Second",
    needs: ["current_password"],
  });
  expectRefusal(
    await redeem(shop, link, { password: "the inviter's choice" }),
    "invalid_request",
    "current_password",
  );
  expectRefusal(await redeem(shop, link, { current_password: "a guess" }), "sign_in_failed");
  ok(await redeem(shop, link, { current_password: KIM.password }));
  ok(await shop.post("/staff/sign_in", KIM));
});

test("an invitation lapses after seven days", async () => {
  const { shop, kim } = await setUp();
  const { link } = await invite(kim, "lee@example.com", "staff");
  shop.clock.now += 7 * DAY - 1;
  ok(await inspect(shop, link));
  shop.clock.now += 1;
  expectRefusal(await inspect(shop, link), "link_expired");
});

test("the server keeps its last owner", async () => {
  const { shop, kim } = await setUp();
  expectRefusal(await kim.delete("/staff/server/members/1"), "conflict");
  await signIn(shop, "server_owner");
  expect((await kim.delete("/staff/server/members/1")).status).toBe(204);
});

test("a key finds its store, and the list shows its use but not its secret", async () => {
  const { shop, kim } = await setUp();
  const { token } = ok(await kim.post("/staff/stores/1/keys", { name: "Bridge", role: "staff" }));
  await shop.save({ store: aStore({ id: 2 }) });
  expect((await withToken(shop, token).read("/staff/stores")).stores).toEqual([
    { id: 1, name: "Test Shop", role: "staff" },
  ]);
  const now = new Date(shop.clock.now).toISOString();
  expect((await kim.read("/staff/stores/1/team")).keys).toEqual([
    {
      id: 1,
      name: "Bridge",
      role: "staff",
      hint: token.slice(-4),
      created_by: 1,
      created_at: now,
      last_used_at: now,
    },
  ]);
});
