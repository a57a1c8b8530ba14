import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { demoProducts } from "../../server/demo/products.ts";
import { expectRefusal, ok } from "../support/api-client.ts";
import { openBankShop, orderByBank } from "../support/bank.ts";
import { aProduct } from "../support/builders.ts";
import { countRows, testDatabase } from "../support/database.ts";
import { httpReceiver, smtpServer } from "../support/messaging.ts";
import { PNG } from "../support/pictures.ts";
import { signIn, tokenIn } from "../support/staff.ts";
import { serve } from "./support/server.ts";
import { KINDS, LOCATIONS, stockShop, times, twoServers } from "./support/shop.ts";

const STORE = "/staff/stores/1";

async function openPair(options) {
  const shop = await stockShop(LOCATIONS.PostgreSQL(), options);
  const [one, other] = await twoServers(shop.location);
  const owner = await signIn(shop);
  return { shop, one, other, staffOnOne: one.as(owner), staffOnOther: other.as(owner) };
}

test.each(KINDS)("two that start at once on an empty %s make one shop, with one owner", async (kind) => {
  const location = await LOCATIONS[kind]();
  const [one, other] = await times(2, () => serve(location));
  const redeem = (server, { greeting }, email) =>
    server.post("/staff/links/redeem", {
      token: tokenIn(greeting),
      email,
      name: "Kim",
      password: "a long password",
    });

  const owner = ok(await redeem(other, one, "kim@example.com"));
  expectRefusal(await redeem(one, other, "lee@example.com"), "link_expired");
  ok(await one.as(owner).get("/staff/account"));
  for (const server of [one, other])
    expect([await server.health(), server.errors()]).toEqual([[200, "ok"], []]);
  if (location.databaseUrl) expect(readdirSync(location.dataDir)).toEqual(["encryption.key"]);
});

test.each(KINDS)("two demos that start at once on an empty %s seed it once", async (kind) => {
  const location = await LOCATIONS[kind]();
  const servers = await times(2, () => serve(location, { flags: ["--demo"] }));
  const db = await testDatabase(location);
  const products = await db.selectFrom("products").select("id").where("store_id", "=", 1).execute();
  expect([products.length, await countRows(db, "staff_users")]).toEqual([demoProducts().length, 1]);
  const menus = await times(2, (index) => servers[index].read("/stores/1/menu_products?sort=name"));
  expect(menus[1]).toEqual(menus[0]);
  expect(servers.flatMap((server) => server.errors())).toEqual([]);
});

test("an order, its status and its messages show at once on the other server", async () => {
  const { one, staffOnOther } = await openPair();
  const { version } = await staffOnOther.read(`${STORE}/queue`);
  const { id, uuid } = await one.order(1);
  expect((await staffOnOther.read(`${STORE}/queue?version=${version}`)).orders).toMatchObject([{ id }]);

  const follow = () => one.read(`/users/reservations/${uuid}/status`);
  await follow();
  ok(await staffOnOther.put(`${STORE}/orders/${id}/status`, { status: "ready_for_pickup" }));
  const ready = await follow();
  expect(ready.status).toBe("ready_for_pickup");
  ok(await staffOnOther.post(`${STORE}/orders/${id}/messages`, { body: "Side door, please" }));
  expect((await follow()).revision).not.toBe(ready.revision);
  expect(JSON.stringify(await one.receipt({ uuid }))).toContain("Side door, please");
});

test("what one server has cached follows a price, special, sale or setting changed on the other", async () => {
  const { one, other, staffOnOne } = await openPair({
    products: [aProduct({ name: "Plum Drops", stock: 1 })],
  });
  const page = async ({ origin }) => (await fetch(`${origin}/embed/stores/1/menu`)).text();
  const listed = async (server) => (await server.read("/stores/1/menu_products?q=plum")).products;
  const expectAgreed = async (products, shown) => {
    expect(await listed(other)).toMatchObject(products);
    expect(await listed(one)).toEqual(await listed(other));
    for (const server of [other, one]) expect(await page(server)).toMatch(shown);
  };
  await expectAgreed([{ price_each: 10 }], /\$10\b/);
  const reviewed = await other.fillBag(1);

  const offers = [{ weight: "each", price: 14, stock: 1 }];
  ok(await staffOnOne.patch(`${STORE}/products/1`, { product: { offers } }));
  await expectAgreed([{ price_each: 14 }], /\$14\b/);
  expectRefusal(await other.checkout(reviewed), "total_changed");

  const special = { title: "Half", special_type: "product", discount_type: "percent", discount_percent: 50 };
  ok(await staffOnOne.post(`${STORE}/specials`, { special }));
  await expectAgreed([{ special_title: "Half" }], /\$7\b/);

  await one.order(1);
  expect((await other.product(1)).inventory_each).toBe(0);
  expect(await listed(other)).toEqual(await listed(one));
  expect(await page(other)).not.toContain("Plum Drops");

  const Origin = "https://new.example";
  const allowed = async () =>
    (await other.get("/stores/1", { Origin })).headers.get("Access-Control-Allow-Origin");
  expect(await allowed()).toBeNull();
  ok(await staffOnOne.patch(STORE, { store: { allowed_origins: [Origin] } }));
  expect(await allowed()).toBe(Origin);
});

test("a picture, an ID photo and a menu file that one server took are there on the other", async () => {
  const { one, other, staffOnOne, staffOnOther } = await openPair();
  const upload = async (path, body) => ok(await staffOnOne.request(STORE + path, { method: "POST", body }));
  const fromOther = async (path) => Buffer.from(await (await fetch(other.origin + path)).arrayBuffer());
  expect(await fromOther((await upload("/images", PNG)).url)).toEqual(PNG);

  const cart = await one.fillBag(1);
  const { url } = ok(await one.uploadDocument(cart, "government_id")).upload;
  expect(await fromOther(`${url}?cart_uuid=${cart.uuid}`)).toEqual(PNG);

  const { id } = (await upload("/imports?file_name=menu.csv", "Name,Category,Price\nFig Chews,Edibles,20\n"))
    .import;
  const status = async () => (await staffOnOther.read(`${STORE}/imports/${id}`)).import.status;
  await expect.poll(status).toBe("review");
  ok(await staffOnOther.post(`${STORE}/imports/${id}/apply`));
  await expect.poll(status).toBe("done");
  expect((await one.read("/stores/1/menu_products?q=fig")).products).toMatchObject([{ name: "Fig Chews" }]);
});

test("each mail, webhook call, capture and payout is sent by one server, once", async () => {
  const ORDERS = 12;
  const [smtp, bridge] = [await smtpServer(), await httpReceiver()];
  for (const { close } of [smtp, bridge]) onTestFinished(close);
  const shop = await stockShop(LOCATIONS.PostgreSQL(), {}, openBankShop);
  await shop.addOffer({ brand: "Oak" });
  ok(await shop.operator.post(`${STORE}/webhooks`, { url: bridge.url, events: ["order.placed"] }));
  const ada = await shop.shopper("1111");
  const servers = await twoServers(shop.location, {
    flags: ["--allow-private", "127.0.0.1"],
    env: { ...shop.aero.env, SMTP_URL: smtp.url, MAIL_FROM: "orders@menu.example" },
  });

  const orders = [];
  for (let index = 0; index < ORDERS; index++) orders.push(await orderByBank(servers[index % 2].as(ada), 2));
  for (const status of ["ready_for_pickup", "completed"]) {
    const move = (index) =>
      servers[index % 2].as(shop.operator).put(`${STORE}/orders/${orders[index].id}/status`, { status });
    (await times(ORDERS, move)).map(ok);
  }

  const rows = (table) => shop.db.selectFrom(table).selectAll().execute();
  const statuses = async (table) => [...new Set((await rows(table)).map(({ status }) => status))];
  await expect
    .poll(() => Promise.all(["outbox", "payments", "cash_back"].map(statuses)))
    .toEqual([["sent"], ["captured"], ["paid"]]);
  expect(await times(2, (index) => servers[index].stop())).toEqual([0, 0]);

  const outbox = await rows("outbox");
  const idsOf = (channel) => outbox.filter((row) => row.channel === channel).map(({ uuid }) => uuid);
  expect(outbox.filter(({ attempts }) => attempts !== 1)).toEqual([]);
  expect([idsOf("mail").length, idsOf("webhook").length]).toEqual([2 * ORDERS, ORDERS]);
  expect(smtp.mails.map(({ messageId }) => messageId.slice(1, 37)).sort()).toEqual(idsOf("mail").sort());
  expect(bridge.requests.map(({ headers }) => headers["webhook-id"]).sort()).toEqual(idsOf("webhook").sort());
  const sent = (call) => shop.aero.calls.filter((it) => it === `POST /${call}Transaction`).length;
  expect([sent("capturePreauth"), sent("payout")]).toEqual([ORDERS, ORDERS]);
});
