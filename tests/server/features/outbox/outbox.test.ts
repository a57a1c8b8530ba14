import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE } from "../../../../core/model/time.ts";
import { LEASE } from "../../../../server/features/notifications/dispatch.ts";
import { SWEEP } from "../../../../server/jobs/sweep.ts";
import { mailerFrom, smsGatewayFrom } from "../../../../server/providers/messaging.ts";
import { ok } from "../../../support/api-client.ts";
import { aProduct } from "../../../support/builders.ts";
import { httpReceiver, smtpServer } from "../../../support/messaging.ts";
import { connectShop, openShop } from "../../../support/shop.ts";
import { deliver, keptMail, signIn } from "../../../support/staff.ts";

const STORE = "/staff/stores/1";
const move = async (staff, { id }, status, reason) =>
  ok(await staff.put(`${STORE}/orders/${id}/status`, { status, reason }));
const deliveries = async (owner) => (await owner.read(`${STORE}/deliveries`)).deliveries;

async function started(starting) {
  const server = await starting;
  onTestFinished(server.close);
  return server;
}

async function mailingShop(options) {
  const smtp = await started(smtpServer());
  const shop = await openShop({
    mailer: mailerFrom({ SMTP_URL: smtp.url, MAIL_FROM: "orders@menu.example" }),
    ...options,
  });
  const received = async () => {
    await deliver(shop);
    return smtp.mails.splice(0).sort((a, b) => a.subject.localeCompare(b.subject));
  };
  return { smtp, shop, received, owner: await signIn(shop) };
}

async function bridgedShop(options = { allowedNetworks: ["127.0.0.1"] }, events = undefined) {
  const [bridge, shop] = [await started(httpReceiver()), await openShop(options)];
  const owner = await signIn(shop);
  return {
    bridge,
    shop,
    owner,
    ...ok(await owner.post(`${STORE}/webhooks`, { url: `${bridge.url}/hook`, events })),
  };
}

test("shopper and staff get mail as an order is placed, made ready and cancelled", async () => {
  const { shop, owner, received } = await mailingShop({
    store: { email: "counter@shop.example", sales_tax_rate: 10 },
  });
  const order = await shop.order(1);
  const [toStaff, toShopper] = await received();
  expect(toStaff).toMatchObject({ subject: "New order #1", recipients: ["counter@shop.example"] });
  expect(toStaff.text).not.toContain(order.uuid);
  expect(toShopper).toMatchObject({
    subject: "We have your order #1",
    recipients: ["sam@example.com"],
    from: { value: [{ name: "Test Shop", address: "orders@menu.example" }] },
    replyTo: { value: [{ address: "counter@shop.example" }] },
  });
  for (const words of [
    "Pickup: Wednesday, June 10",
    "1 × Product 1: $10.00\nSales tax: $1.00\nTotal: $11.00",
    `https://menu.example/embed/stores/1/reservation_receipt/${order.uuid}`,
  ]) {
    expect(toShopper.text).toContain(words);
  }

  await move(owner, order, "preparing");
  await move(owner, order, "ready_for_pickup");
  expect(await received()).toMatchObject([{ subject: "Your order #1 is ready" }]);
  await move(owner, order, "cancelled", "Not collected");
  expect(await received()).toMatchObject([
    { subject: "Your order #1 was cancelled", text: expect.stringContaining("Not collected") },
  ]);

  ok(
    await owner.put(`${STORE}/notifications`, {
      settings: { staff_emails: ["boss@shop.example"], mail_shoppers: false },
    }),
  );
  ok(await shop.delete(`/guest_carts/${(await shop.order(1)).uuid}`));
  expect(await received()).toMatchObject([
    { subject: "New order #2" },
    { subject: "The shopper cancelled order #2", recipients: ["boss@shop.example"] },
  ]);
});

test("names and notes stay text in headers and HTML", async () => {
  const store = { name: 'Shop"\r\nBcc: spy@example.com', email: "counter@shop.example" };
  const { shop, received } = await mailingShop({ store, products: [aProduct({ name: "<img src=x>" })] });
  ok(await shop.checkout(await shop.fillBag(1), { message: "<script>alert(1)</script>" }));
  const [mail] = await received();
  expect([mail.recipients, mail.bcc]).toEqual([["counter@shop.example"], undefined]);
  expect(mail.html).toContain("&lt;img src=x&gt;");
  expect(mail.html).not.toMatch(/<img|<script/);
});

test("mail waits out a busy server, gives up on a bad address, and can be sent again by hand", async () => {
  const { smtp, shop, owner, received } = await mailingShop();
  smtp.refusal = 451;
  await shop.order(1);
  await received();
  await received();
  expect(await deliveries(owner)).toMatchObject([
    { status: "pending", attempts: 1, last_error: expect.stringContaining("451") },
  ]);
  smtp.refusal = 550;
  shop.clock.now += MINUTE;
  await received();
  const [failed] = await deliveries(owner);
  expect(failed).toMatchObject({ status: "failed", attempts: 2 });

  smtp.refusal = null;
  await owner.post(`${STORE}/deliveries/${failed.id}/retry`);
  expect(await received()).toHaveLength(1);
  expect(await deliveries(owner)).toMatchObject([{ status: "sent", last_error: null }]);
  shop.clock.now += 30 * DAY;
  await SWEEP.run(shop.services);
  expect([await shop.count("outbox"), await shop.count("staff_sessions")]).toEqual([0, 0]);
});

test("an SMTP password is never sent without TLS", async () => {
  const logins = [];
  const smtp = await started(
    smtpServer({
      allowInsecureAuth: true,
      onAuth: (auth, _, done) => done(null, { user: logins.push(auth.password) }),
    }),
  );
  const send = (query) =>
    mailerFrom({
      SMTP_URL: smtp.url.replace("//", "//me:p%40ss@") + query,
      MAIL_FROM: "a@menu.example",
    }).send({ id: "1", to: "b@example.com", fromName: "A", subject: "S", text: "T", html: "T" });
  await expect(send("")).rejects.toThrow(/TLS/);
  expect(logins).toEqual([]);
  await send("?requireTLS=false");
  expect(logins).toEqual(["p@ss"]);
});

test("a message goes to one sender, and to another only when the first has gone silent", async () => {
  const [stuck, working] = [{ send: () => new Promise(() => calls++) }, keptMail()];
  let calls = 0;
  const shop = await openShop({ mailer: stuck });
  const other = await connectShop(shop.location, { mailer: working });
  await shop.order(1);
  void deliver(shop);
  await expect.poll(() => calls).toBe(1);
  await deliver(other);
  expect(working.sent).toEqual([]);
  other.clock.now += LEASE;
  await deliver(other);
  expect(working.sent).toHaveLength(1);
});

test("senders that race deliver each message once", async () => {
  const mailer = keptMail();
  const shop = await openShop({ mailer });
  for (let n = 0; n < 12; n++) await shop.order(1);
  await Promise.all([1, 2, 3, 4].map(() => deliver(shop)));
  expect(mailer.sent).toHaveLength(12);
  expect(new Set(mailer.sent.map(({ subject }) => subject)).size).toBe(12);
});

test("a webhook is signed, keeps its id over retries, and stops after four days", async () => {
  const { bridge, shop, owner, secret } = await bridgedShop({ allowedNetworks: ["127.0.0.1"] }, [
    "order.placed",
  ]);
  bridge.status = 503;
  await move(owner, await shop.order(1), "preparing");
  for (let n = 0; n < 13; n++) {
    await deliver(shop);
    shop.clock.now += DAY;
  }
  expect(bridge.requests).toHaveLength(11);
  const [failed] = await deliveries(owner);
  expect(failed).toMatchObject({ status: "failed", last_error: "The receiver answered 503." });

  bridge.status = 204;
  await owner.post(`${STORE}/deliveries/${failed.id}/retry`);
  // The library checks the time against the real clock.
  shop.clock.now = Date.now();
  await deliver(shop);
  const { body, headers } = bridge.requests.at(-1);
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({
    type: "order.placed",
    data: { status: "verification", order: { id: 1, amount: 10, customer: { lastName: "Shopper" } } },
  });
  expect(new Set(bridge.requests.map((request) => request.headers["webhook-id"])).size).toBe(1);
  expect(JSON.stringify(ok(await (await signIn(shop)).get(`${STORE}/webhooks`)))).not.toContain(secret);
});

async function withReceiver() {
  const { bridge: receiver, shop, owner } = await bridgedShop({ allowedNetworks: ["127.0.0.1"] });
  const dueIn = async () =>
    (await shop.db.selectFrom("outbox").select("due_at").execute()).map(
      ({ due_at }) => due_at - shop.clock.now,
    );
  return { receiver, shop, owner, dueIn };
}

test.each([
  ["3600", 60 * MINUTE],
  [(now) => new Date(now + 30 * MINUTE).toUTCString(), 30 * MINUTE],
  ["99999999999", DAY],
])("a webhook waits as Retry-After asks: %s", async (header, wait) => {
  const { receiver, shop, owner, dueIn } = await withReceiver();
  const value = typeof header === "string" ? header : header(shop.clock.now);
  receiver.answer = (response) => response.writeHead(429, { "Retry-After": value }).end();
  await owner.post(`${STORE}/webhooks/1/ping`);
  await deliver(shop);
  expect(await dueIn()).toEqual([wait]);
});

test("calls that failed together come back apart", async () => {
  const { receiver, shop, owner, dueIn } = await withReceiver();
  receiver.status = 500;
  for (let count = 0; count < 6; count++) await owner.post(`${STORE}/webhooks/1/ping`);
  await deliver(shop);
  const waits = await dueIn();
  expect(new Set(waits).size).toBeGreaterThan(1);
  expect(waits.filter((wait) => wait < 8000 || wait > 10_000)).toEqual([]);
});

test("a 410 switches a webhook off, until it is saved again", async () => {
  const { receiver, shop, owner } = await withReceiver();
  const callsAfterAnOrder = async () => {
    await shop.order(1);
    await deliver(shop);
    return receiver.requests.length;
  };
  receiver.status = 410;
  expect([await callsAfterAnOrder(), await callsAfterAnOrder()]).toEqual([1, 1]);
  expect((await owner.read(`${STORE}/webhooks`)).webhooks).toMatchObject([{ disabled: true }]);
  receiver.status = 200;
  ok(await owner.put(`${STORE}/webhooks/1`, { url: receiver.url }));
  expect(await callsAfterAnOrder()).toBe(2);
});

test("a webhook does not reach a private address that the operator has not allowed", async () => {
  const { bridge, shop, owner, webhook } = await bridgedShop({});
  await owner.post(`${STORE}/webhooks/${webhook.id}/ping`);
  await deliver(shop);
  expect(bridge.requests).toEqual([]);
  expect((await deliveries(owner))[0].last_error).toContain("private network");
});

test("texts go through the gateway only where the store switched them on", async () => {
  const gateway = await started(httpReceiver());
  const shop = await openShop({
    sms: smsGatewayFrom({
      SMS_URL: `${gateway.url.replace("//", "//id:key@")}/messages`,
      SMS_FROM: "+13035550100",
    }),
  });
  const owner = await signIn(shop);
  for (const text_shoppers of [false, true]) {
    ok(await owner.put(`${STORE}/notifications`, { settings: { text_shoppers } }));
    await move(owner, await shop.order(1), "ready_for_pickup");
    await deliver(shop);
  }
  expect(gateway.requests).toMatchObject([
    { url: "/messages", headers: { authorization: `Basic ${btoa("id:key")}` } },
  ]);
  expect(Object.fromEntries(new URLSearchParams(gateway.requests[0].body))).toEqual({
    To: "+13035550142",
    From: "+13035550100",
    Body: expect.stringContaining("Test Shop: Your order #2 is ready."),
  });
});

test("a receiver that hangs holds up only its own calls", async () => {
  const { bridge, shop, owner } = await bridgedShop();
  const stuck = await started(httpReceiver());
  const waiting = [];
  stuck.answer = (response) => waiting.push(response);
  ok(await owner.post(`${STORE}/webhooks`, { url: stuck.url }));
  for (let order = 0; order < 12; order++) await shop.order(1);

  const delivering = deliver(shop);
  await expect
    .poll(() => [bridge.requests.length, stuck.requests.length], { timeout: 10_000 })
    .toEqual([12, 5]);
  stuck.answer = null;
  for (const response of waiting) response.end();
  await delivering;
  expect(stuck.requests).toHaveLength(12);
});
