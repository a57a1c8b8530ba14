import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY } from "../../../../core/model/time.ts";
import { backUp, restore } from "../../../../server/db/backup.ts";
import { EXPIRE_ORDERS } from "../../../../server/features/checkout/expiry.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { BY_BANK, linkBanks, openBankShop } from "../../../support/bank.ts";
import { aProduct, aSpecial, aStore } from "../../../support/builders.ts";
import { scratchDir } from "../../../support/database.ts";
import { aMember, aProgram, bagWithReward, PROGRAM } from "../../../support/rewards.ts";
import { openShop } from "../../../support/shop.ts";
import { deliver, keptMail, signIn } from "../../../support/staff.ts";

const STORE = "/staff/stores/1";
const expire = ({ services }) => EXPIRE_ORDERS.run(services, new AbortController().signal);
const dayAfter = ({ slot }) => Date.parse(slot.to) + DAY;
const stockOf = async (shop) => (await shop.product(1)).inventory_each;
const move = async (staff, { id }, status) => ok(await staff.put(`${STORE}/orders/${id}/status`, { status }));
const statuses = (shop, orders) =>
  Promise.all(orders.map(async (order) => (await shop.receipt(order)).status));

test("an order that nobody took on ends a day after its slot, and two runs at once release everything once", async () => {
  const box = keptMail();
  const specials = [aSpecial({ promo_code: "ONE", promo_code_max_number_of_uses: 1 })];
  const shop = { ...(await openBankShop({ store: { in_stacking_beta: true }, specials, mailer: box })), box };
  ok(await shop.operator.put(PROGRAM, { program: aProgram() }));
  const ada = await aMember(shop, { first_name: "Ada", last_name: "Reed" });
  await shop.db.updateTable("users").set({ phone_verified_at: 1 }).execute();
  await linkBanks(ada, "1111");
  const { cart } = ok(await ada.choose(await bagWithReward(ada, 1), { promo_code: "ONE" }));
  const order = ok(await ada.checkout(cart, BY_BANK)).reservation;
  const held = async () => ({
    stock: await stockOf(shop),
    uses: (await shop.operator.read(`${STORE}/specials`)).specials[0].uses,
    points: (await shop.operator.read(`${STORE}/reward_members/${ada.user.id}`)).member.points,
    payment: (await shop.operator.read(`${STORE}/orders/${order.id}`)).order.payment_status,
  });

  shop.clock.now = dayAfter(order) - 1;
  await expire(shop);
  expect(await held()).toEqual({ stock: 9, uses: 1, points: 50, payment: "held" });

  shop.clock.now += 1;
  await Promise.all([expire(shop), expire(shop)]);
  await expire(shop);
  await shop.settle();
  await deliver(shop);
  expect(await held()).toEqual({ stock: 10, uses: 0, points: 150, payment: "voided" });
  expect(box.sent.filter(({ subject }) => /cancelled/.test(subject))).toMatchObject([
    { to: "sam@example.com", text: expect.stringContaining("did not confirm") },
  ]);
});

test("an order that waits ends too, and one that staff took on never does", async () => {
  const shop = await openShop({ store: { large_order_total: 1500 } });
  const staff = await signIn(shop, "staff");
  const orders = [await shop.order({ product_id: 1, count: 2 }), await shop.order(1), await shop.order(1)];
  await move(staff, orders[1], "preparing");
  await move(staff, orders[2], "ready_for_pickup");
  shop.clock.now += 20 * DAY;
  await expire(shop);
  expect(await statuses(shop, orders)).toEqual(["cancelled", "preparing", "ready_for_pickup"]);
});

test("an order that ends by itself sends no text, since nobody has vouched for its number", async () => {
  const sms = keptMail();
  const shop = await openShop({ sms });
  const owner = await signIn(shop);
  ok(await owner.put(`${STORE}/notifications`, { settings: { text_shoppers: true } }));
  const [ignored, ready] = [await shop.order(1), await shop.order(1)];
  await move(owner, ready, "ready_for_pickup");
  shop.clock.now = dayAfter(ignored);
  await expire(shop);
  await deliver(shop);
  expect(sms.sent).toMatchObject([{ text: expect.stringContaining(`#${ready.id} is ready`) }]);
});

test("the orders in a restored backup do not end by themselves, and later ones do", async () => {
  const shop = await openShop();
  const [dialect, file] = [shop.location.databaseUrl ? "postgres" : "sqlite", join(scratchDir(), "backup")];
  const restored = await shop.order(1);
  await backUp(shop.db, dialect, file);
  await restore(shop.location, file, false);
  const later = await shop.order(1);
  shop.clock.now = dayAfter(later);
  await expire(shop);
  expect(await statuses(shop, [restored, later])).toEqual(["verification", "cancelled"]);
});

test("No-show cancels the orders that are ready, once, and names the others", async () => {
  const shop = await openShop({ products: [aProduct({ stock: 5 })] });
  const staff = await signIn(shop, "staff");
  const orders = [await shop.order(1), await shop.order(1), await shop.order(1), await shop.order(1)];
  for (const order of orders.slice(0, 3)) await move(staff, order, "ready_for_pickup");
  await move(staff, orders[2], "completed");
  for (const _try of [1, 2]) {
    expect(ok(await staff.post(`${STORE}/no_shows`, { ids: [1, 2, 3, 4] }))).toMatchObject({
      ended: [1, 2],
      skipped: [
        { id: 3, code: "status_conflict" },
        { id: 4, code: "status_conflict" },
      ],
    });
  }
  expect(await shop.receipt(orders[0])).toMatchObject({
    status: "cancelled",
    status_reason: "Not picked up",
  });
  expect(await stockOf(shop)).toBe(3);
});

test("staff reject many orders at once, but none of another store's", async () => {
  const shop = await openShop({ products: [aProduct({ stock: 5 })] });
  await shop.save({ store: aStore({ id: 2 }), products: [aProduct()] });
  const staff = await signIn(shop, "staff");
  const orders = [await shop.order(1), await shop.order(1)];
  orders.push(ok(await shop.checkout(ok(await shop.add(1, { store: { id: 2 } })).cart)).reservation);
  expectRefusal(
    await staff.post(`${STORE}/rejections`, { ids: [1], reason: " " }),
    "invalid_request",
    "reason",
  );
  expect(
    ok(await staff.post(`${STORE}/rejections`, { ids: [3, 1, 2, 1], reason: "Unconfirmed" })),
  ).toMatchObject({
    ended: [1, 2],
    skipped: [{ id: 3, code: "reservation_not_found" }],
  });
  expect([await statuses(shop, orders), await stockOf(shop)]).toEqual([
    ["rejected", "rejected", "verification"],
    5,
  ]);
});
