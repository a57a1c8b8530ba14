import { expect, onTestFinished, test } from "vitest";
import { DAY } from "../../../../core/model/time.ts";
import { keyringOf } from "../../../../server/db/encryption/keyring.ts";
import { SWEEP_ACCOUNTS } from "../../../../server/features/accounts/sweep.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer } from "../../../support/builders.ts";
import { httpReceiver } from "../../../support/messaging.ts";
import { PNG } from "../../../support/pictures.ts";
import { openShop } from "../../../support/shop.ts";
import { asShopper, PASSWORD, signUp } from "../../../support/shopper.ts";
import { deliver, keptMail, signIn } from "../../../support/staff.ts";

const email = "ada@example.com";
const logIn = (shop, user) => shop.post("/sessions", { user: { email, password: PASSWORD, ...user } });

test("a change keeps what it leaves out, clears a blank, and is all or nothing", async () => {
  const ada = await signUp(await openShop(), { first_name: "Ada", nickname: "A" });
  const changed = await ada.put("/users", {
    user: { nickname: " ", birth_date: "2/3/1980", id: 9, external_id: "x" },
    promotions_opt_out: false,
  });
  const expected = { ...ada.user, nickname: null, birth_date: "1980-02-03", promotions_opt_out: false };
  expect(ok(changed).user).toEqual(expected);
  const refused = await ada.patch("/users", {
    user: { first_name: "Bea", email: "", birth_date: "01/01/2999" },
  });
  expect(refused.body.validations).toEqual({
    email: "Required",
    birth_date: "Please enter a date in the past.",
  });
  expect((await ada.read("/whoami")).user).toEqual(expected);
});

test("a new email or password takes the current password, and a new password signs other devices out", async () => {
  const shop = await openShop();
  const [ada, bea] = [await signUp(shop, { email }), await signUp(shop)];
  const laptop = asShopper(shop, await logIn(shop));
  const problems = async (user) => (await ada.patch("/users", { user })).body.validations;
  expect(await problems({ email: "new@example.com" })).toEqual({ current_password: "Required" });
  expect(await problems({ password: "another long one", current_password: "wrong" })).toHaveProperty(
    "current_password",
  );
  expect(await problems({ email: bea.user.email, current_password: PASSWORD })).toEqual({
    email: "This email is already taken.",
  });

  const user = { email: "new@example.com", password: "another long one" };
  ok(await ada.patch("/users", { user: { ...user, current_password: PASSWORD } }));
  expectRefusal(await laptop.get("/documents"), "unauthorized");
  ok(await ada.get("/documents"));
  expectRefusal(await logIn(shop, { password: user.password }), "sign_in_failed");
  ok(await logIn(shop, user));
});

test("a photo must be a picture, can be removed, and goes by itself after 180 days", async () => {
  const shop = await openShop();
  const ada = await signUp(shop, { email });
  expectRefusal(
    await ada.upload("/documents/mmj_card", "<svg onload='x'/>", "PUT"),
    "upload_type_unsupported",
  );
  expectRefusal(
    await ada.upload("/documents/mmj_card", Buffer.alloc(6 * 1024 ** 2), "PUT"),
    "body_too_large",
  );
  for (const kind of ["mmj_card", "mmj_card", "student_photo"])
    ok(await ada.upload(`/documents/${kind}`, PNG, "PUT"));
  const photo = await ada.request("/documents/mmj_card");
  expect([photo.bytes, photo.headers.get("Cache-Control")]).toEqual([Buffer.from(PNG), "no-store"]);
  expect(ok(await ada.delete("/documents/student_photo")).document).toMatchObject({
    student_photo: null,
    mmj_card: { url: "/api/v1/documents/mmj_card" },
  });

  shop.clock.now += 180 * DAY;
  expect((await asShopper(shop, await logIn(shop)).read("/documents")).document.mmj_card).toBeNull();
  await SWEEP_ACCOUNTS.run(shop.services);
  expect(await shop.count("user_photos")).toBe(0);
});

const TRACES = ["Quillon", "Zephyrine", "quillon@example.com", "7205550177", "1971-07-17", "my side door"];

async function withHistory() {
  const shop = await openShop({ mailer: keptMail(), store: { pickup_id_required: true } });
  const [first_name, last_name, email, phone, birth_date, body] = TRACES;
  const ada = await signUp(shop, { first_name, last_name, email, phone, birth_date });
  const customer = aCustomer({
    firstName: first_name,
    lastName: last_name,
    email,
    phone,
    birthDate: birth_date,
  });
  const cart = await ada.fillBag(1);
  customer.governmentIdentificationUrl = ok(await ada.uploadDocument(cart, "government_id")).upload.url;
  const order = ok(await ada.checkout(cart, { customer, message: body })).reservation;
  ok(await ada.post(`/users/reservations/${order.uuid}/messages`, { body }));
  ok(await ada.upload("/documents/government_photo", PNG, "PUT"));
  await ada.fillBag(1);
  return { shop, ada, order };
}

test("the export holds the profile, photos, orders and bag, and no secret", async () => {
  const { ada, order } = await withHistory();
  const { body, text } = await ada.request("/users/export");
  for (const trace of TRACES) expect(text).toContain(trace);
  expect(body.photos.government_photo).toBe(`data:image/png;base64,${Buffer.from(PNG).toString("base64")}`);
  expect(body.shopping).toMatchObject({
    orders: [{ id: order.id, amount: order.amount, photos: { government_id: body.photos.government_photo } }],
    bags: [{ store_id: 1 }],
  });
  expect(text).not.toMatch(/scrypt|hash/);
});

test("deletion waits for open orders, then leaves the sale and nothing of the person in any table", async () => {
  const { shop, ada, order } = await withHistory();
  const remove = (current_password) => ada.post("/users/deletion", { current_password });
  expectRefusal(await remove("wrong"), "invalid_account");
  expectRefusal(await remove(PASSWORD), "conflict", "order in progress");
  ok(await ada.delete(`/users/reservations/${order.id}`));
  await deliver(shop);
  expect((await remove(PASSWORD)).status).toBe(204);

  for (const { name } of await shop.db.introspection.getTables()) {
    const rows = JSON.stringify(await shop.db.selectFrom(name).selectAll().execute());
    for (const trace of TRACES) expect(rows, name).not.toContain(trace);
  }
  expect([await shop.count("user_photos"), await shop.count("carts")]).toEqual([0, 1]);
  expectRefusal(await ada.get("/documents"), "unauthorized");
  const newcomer = await signUp(shop, { email: TRACES[2] });
  for (const client of [shop, newcomer]) {
    expectRefusal(
      await client.get(`/users/reservations/${order.uuid}/guest_details`),
      "reservation_not_found",
    );
  }
  expect((await (await signIn(shop)).read(`/staff/stores/1/orders/${order.id}`)).order.customer.email).toBe(
    "",
  );
});

test("deletion takes unproved contacts out of the outbox, and the till still hears of the sale", async () => {
  const { shop, ada, order } = await withHistory();
  const till = await httpReceiver();
  onTestFinished(till.close);
  till.status = 503;
  const hook = {
    store_id: 1,
    url: till.url,
    secret: "whsec_c2VjcmV0",
    events: '["order.placed"]',
  };
  await shop.db.insertInto("webhooks").values(hook).execute();
  expect((await ada.post("/users/multifactor_codes", {})).status).toBe(201);
  ok(await shop.post("/reset_password_request", { email: TRACES[2] }));
  ok(await ada.delete(`/users/reservations/${order.id}`));
  await deliver(shop);
  const messages = async () =>
    (await shop.db.selectFrom("outbox").selectAll().execute()).map((row) => ({
      ...row,
      payload: keyringOf(shop.db).open(row.payload),
    }));
  const outbox = async () => JSON.stringify(await messages());
  expect(await outbox()).toContain("Zephyrine");

  expect((await ada.post("/users/deletion", { current_password: PASSWORD })).status).toBe(204);

  for (const trace of TRACES) expect(await outbox()).not.toContain(trace);
  const waiting = (await messages()).filter(({ channel }) => channel === "webhook");
  expect(waiting.map(({ payload }) => JSON.parse(JSON.parse(payload).body))).toMatchObject([
    { type: "order.placed", data: { order: { id: order.id, amount: order.amount } } },
  ]);
});
