import { randomUUID } from "node:crypto";
import { TOTP } from "otpauth";
import { createLink } from "../../../../server/features/auth/links.ts";
import { hashPassword } from "../../../../server/features/auth/passwords.ts";
import { ok } from "../../../support/api-client.ts";
import { atTheCounter, setCount } from "../../../support/order-edits.ts";
import { PNG } from "../../../support/pictures.ts";
import { keptMail, signIn, tokenIn } from "../../../support/staff.ts";

const password = "a long password";
const newEmail = () => `${randomUUID()}@example.com`;
const params = { store_id: 1 };
const record = (id) => ({ params: { store_id: 1, id } });
const days = { from: "2026-06-09", to: "2026-06-10" };
const offers = [{ weight: "each", price: 5, stock: 1 }];
const special = { title: "Deal", special_type: "product", discount_type: "percent", discount_percent: 5 };
const edit = { lines: [{ ...setCount(1, 2), missing: false }], note: "One more" };
const webhook = { url: "https://bridge.invalid/orders" };

export function goodRequests(shop) {
  const inStore = Object.entries({
    ...storeCalls(),
    ...orderCalls(shop),
    ...notificationCalls(shop),
    ...teamCalls(shop, "/staff/stores/1", record),
  });
  const onServer = Object.entries(
    teamCalls(shop, "/staff/server", (id) => ({ params: { id } }), "server_owner"),
  );
  const under =
    (base) =>
    ([call, request]) => [call.replace(/ |$/, ` ${base}`), request];
  return {
    ...accountCalls(shop),
    ...Object.fromEntries([
      ...inStore.map(under("/staff/stores/:store_id")),
      ...onServer.map(under("/staff/server")),
    ]),
    ...partnerCalls("operators", { name: "Group", store_ids: [1] }),
    ...partnerCalls("brand_partners", { name: "Maker" }),
    ...partnerCalls("partner_configs", { store_id: 1 }, () => ({ path: `/${randomUUID()}` })),
    "GET /staff/stores": {},
    "GET /staff/languages": {},
    "POST /staff/stores": {
      body: { store: { name: "New", time_zone_identifier: "America/Denver", state: "CO" } },
    },
    "POST /staff/store_copies": {
      body: { copy_from: 1, store: { name: "Copy", time_zone_identifier: "America/Denver" } },
    },
    "GET /pictures": async () => {
      const { url } = ok(await (await signIn(shop)).upload("/staff/stores/1/images", PNG));
      return { query: { src: url, width: 200 } };
    },
    "GET /images/:digest": async () => {
      const { url } = ok(await (await signIn(shop)).upload("/staff/stores/1/images", PNG));
      return { params: { digest: url.split("/").at(-1) } };
    },
  };
}

function accountCalls(shop) {
  const givePassword = async ({ user }) => {
    const password_hash = await hashPassword(password, 4);
    await shop.db.updateTable("staff_users").set({ password_hash }).where("id", "=", user.id).execute();
    return user.email;
  };
  const beginFactor = async (client) => {
    await givePassword(client);
    await shop.db.deleteFrom("second_factors").execute();
    const { secret } = ok(await client.post("/staff/account/second_factor", { current_password: password }));
    return (later) => new TOTP({ secret }).generate({ timestamp: shop.clock.now + later });
  };
  const token = async () => tokenIn((await createLink(shop.db, { kind: "setup" }, "", shop.clock.now)).url);
  return {
    "POST /staff/sign_in": async () => ({
      body: { email: await givePassword(await signIn(shop)), password },
    }),
    "POST /staff/sign_out": {},
    "GET /staff/account": {},
    "PATCH /staff/account": { body: { name: "Kim" } },
    "POST /staff/account/password": async (client) => {
      await givePassword(client);
      return { body: { current_password: password, password } };
    },
    "POST /staff/account/second_factor": async (client) => {
      await givePassword(client);
      return { body: { current_password: password } };
    },
    "POST /staff/account/second_factor/confirm": async (client) => ({
      body: { code: (await beginFactor(client))(0) },
    }),
    "POST /staff/account/second_factor/remove": async (client) => {
      const codeAt = await beginFactor(client);
      await client.post("/staff/account/second_factor/confirm", { code: codeAt(0) });
      return { body: { current_password: password, code: codeAt(30_000) } };
    },
    "GET /staff/backups": {},
    "POST /staff/password_resets": { body: { email: newEmail() } },
    "POST /staff/links/inspect": async () => ({ body: { token: await token() } }),
    "POST /staff/links/redeem": async () => ({
      body: { token: await token(), email: newEmail(), name: "Kim", password },
    }),
  };
}

function teamCalls(shop, base, one, memberRole = "staff") {
  const [inside, role] = memberRole === "staff" ? [{ params }, { role: "staff" }] : [{}, {}];
  const member = async () => one((await signIn(shop, memberRole)).user.id);
  return {
    "GET /team": inside,
    "POST /invitations": { ...inside, body: { email: newEmail(), ...role } },
    "DELETE /invitations/:id": async (client) =>
      one(ok(await client.post(`${base}/invitations`, { email: newEmail(), ...role })).invitation.id),
    "PATCH /members/:id": async () => ({ ...(await member()), body: { role: "owner" } }),
    "DELETE /members/:id": member,
    "POST /keys": { ...inside, body: { name: "Bridge", ...role } },
    "DELETE /keys/:id": async (client) =>
      one(ok(await client.post(`${base}/keys`, { name: "Bridge", ...role })).key.id),
  };
}

function storeCalls() {
  const saved = async (client) =>
    record(ok(await client.post("/staff/stores/1/specials", { special })).special.id);
  return {
    GET: { params },
    PATCH: {
      params,
      body: { store: { name: "Renamed", pickup_minimum: 5, time_zone_identifier: "America/Denver" } },
    },
    "PUT /pause": { params, body: { paused: true, message: "Back soon" } },
    "POST /images": { params, file: PNG },
    "GET /products": {
      params,
      query: { q: "product", kind: "edible", status: "available", id: 1, page: 1, per_page: 5 },
    },
    "GET /products/:id": record(1),
    "POST /products": { params, body: { product: { name: "New", kind: "edible", offers } } },
    "PATCH /products/:id": { ...record(1), body: { product: { name: "Renamed", offers } } },
    "PUT /products/:id/sold_out": { ...record(1), body: { sold_out: true } },
    "GET /specials": { params },
    "POST /specials": { params, body: { special } },
    "PUT /specials/:id": async (client) => ({ ...(await saved(client)), body: { special } }),
    "DELETE /specials/:id": saved,
    "POST /specials/preview": {
      params,
      body: { special, lines: [{ product_id: 1, price_id: "each", count: 1 }], at: "2026-06-10T12:00:00Z" },
    },
    "GET /sales": { params, query: days },
    "GET /orders.csv": { params, query: days },
    "GET /order_lines.csv": { params, query: { ...days, stores: "all" } },
    "GET /consents.csv": { params, query: { withdrawn: "true", stores: "all" } },
    "PUT /special_hours": {
      params,
      body: { date: "2026-12-24", from: "09:00", to: "15:00", store_ids: [1] },
    },
    "POST /photo_matches": { params, body: { names: ["Product 1.jpg"], store_ids: [1] } },
    "POST /photos": async (client) => ({
      params,
      body: {
        photo: ok(await client.upload("/staff/stores/1/images", PNG)).photo,
        products: [{ store_id: 1, id: 1 }],
      },
    }),
    "POST /shared_photos": { params, body: { store_ids: [1] } },
  };
}

function orderCalls(shop) {
  const order = (rest) => async () => ({ ...record((await shop.order(1)).id), ...rest });
  return {
    "GET /queue": { params, query: { version: "old" } },
    "GET /orders": { params, query: { q: "sam", status: "preparing", ...days, page: 1, per_page: 5 } },
    "GET /orders/:id": order(),
    "PUT /orders/:id/status": order({ body: { status: "rejected", reason: "No ID" } }),
    "POST /orders/:id/messages": order({ body: { body: "Hello" } }),
    "POST /orders/:id/read": order(),
    "POST /orders/:id/limit_override": order({ body: { reason: "Seen the waiver" } }),
    "GET /unknown_amounts": { params, query: { page: 1, per_page: 5 } },
    "GET /orders/:id/choices": order(),
    "GET /orders/:id/substitutes": order({ query: { product_id: 1, q: "plum" } }),
    "POST /orders/:id/edits/preview": order({ body: edit }),
    "POST /orders/:id/edits": async (client) => {
      const placed = await shop.order(1);
      return { ...record(placed.id), body: await atTheCounter(client, placed).request(edit) };
    },
    "POST /orders/:id/undo": async (client) => {
      const { id, undo } = await atTheCounter(client, await shop.order(1)).move("preparing", {
        undoable: true,
      });
      return { ...record(id), body: { step_id: undo.step_id } };
    },
    "POST /orders/:id/till": async () => ({ ...record((await shop.order(1)).id), body: { action: "retry" } }),
    "POST /orders/:id/refund": async () => {
      const { id } = await shop.order(1);
      await shop.db.updateTable("reservations").set({ status: "completed" }).where("id", "=", id).execute();
      return { ...record(id), body: { reason: "Stale" } };
    },
    "GET /documents/:uuid": async () => {
      const { uuid } = ok(await shop.uploadDocument(await shop.fillBag(1), "government_id")).upload;
      await shop.db
        .updateTable("uploads")
        .set({ reservation_id: (await shop.order(1)).id })
        .execute();
      return { params: { ...params, uuid } };
    },
  };
}

function notificationCalls(shop) {
  const settings = { staff_emails: ["counter@example.com"], mail_shoppers: true };
  const saved = async (client) => {
    await shop.db.deleteFrom("webhooks").execute();
    return record(ok(await client.post("/staff/stores/1/webhooks", webhook)).webhook.id);
  };
  return {
    "GET /notifications": { params },
    "PUT /notifications": { params, body: { settings } },
    "POST /notifications/test": async (client) => {
      shop.services.mailer = keptMail();
      ok(await client.put("/staff/stores/1/notifications", { settings }));
      return { params };
    },
    "GET /webhooks": { params },
    "POST /webhooks": async (client) =>
      (await saved(client)) && { params, body: { ...webhook, events: ["order.placed"] } },
    "PUT /webhooks/:id": async (client) => ({ ...(await saved(client)), body: webhook }),
    "DELETE /webhooks/:id": saved,
    "POST /webhooks/:id/ping": saved,
    "GET /deliveries": { params, query: { status: "failed", page: 1, per_page: 5 } },
    "POST /deliveries/:id/retry": async () => {
      await shop.order(1);
      return record(
        (await shop.db.updateTable("outbox").set({ status: "failed" }).returning("id").executeTakeFirst()).id,
      );
    },
  };
}

function partnerCalls(table, fields, unique = () => ({})) {
  const body = () => ({ partner: { ...fields, ...unique() } });
  const saved = async (client) => ({
    params: { id: ok(await client.post(`/staff/${table}`, body())).partner.id },
  });
  return {
    [`GET /staff/${table}`]: {},
    [`POST /staff/${table}`]: () => ({ body: body() }),
    [`PUT /staff/${table}/:id`]: async (client) => ({ ...(await saved(client)), body: body() }),
    [`DELETE /staff/${table}/:id`]: saved,
  };
}
