import { expect, test } from "vitest";
import { CODE } from "../../../support/aeropay.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { ACCOUNTS, linkBanks, OFFER, openBankShop } from "../../../support/bank.ts";
import { signIn } from "../../../support/staff.ts";

const OFFERS = "/staff/cash_back/offers";
const PAYOUT = "POST /payoutTransaction";

/** A completed order that has earned $2, before any job has run. */
async function earned(...last4s) {
  const shop = await openBankShop();
  const offer = await shop.addOffer();
  const ada = await shop.shopper(...last4s);
  const order = await ada.order(1, 2);
  await shop.finish(order);
  return {
    shop,
    offer,
    ada,
    status: async () => (await ada.receipt(order)).cash_back_status,
    resolve: (action) => shop.operator.post(`/staff/cash_back/payouts/${order.id}/resolution`, { action }),
  };
}

test("the menu and the bag show the same cash back, which never lowers the total", async () => {
  const shop = await openBankShop();
  expect((await shop.product(1)).has_brand_discount).toBe(false);
  await shop.addOffer();
  const { id } = await shop.addOffer({
    brand: "FERN",
    discount_type: "dollar_amount",
    discount_dollar_amount: 3,
  });
  const each = { brand_special_id: id, title: OFFER.title, discount_label: "$3 back", amount: 3, price: 17 };
  expect(await shop.product(1)).toMatchObject({
    price_each: 20,
    has_brand_discount: true,
    brand_special_prices: { each },
  });
  expect((await shop.product(2)).brand_special_prices).toEqual({});
  expect(await shop.fillBag({ product_id: 1, count: 2 }, 2)).toMatchObject({
    products: [{ brand_special_id: id, brand_discount_label: "$3 back" }, { brand_special_id: null }],
    pos_cart: { total: 70, cash_back: 6 },
  });
});

test.each([
  { enabled: false },
  { store_ids: [2] },
  { kinds: ["gear"] },
  { weights: ["ounce"] },
  { start_date: "2099-01-01" },
])("an offer with %j does not apply", async (changes) => {
  const shop = await openBankShop();
  await shop.addOffer(changes);
  expect([(await shop.product(1)).has_brand_discount, (await shop.fillBag(1)).pos_cart.cash_back]).toEqual([
    false,
    0,
  ]);
});

test("an offer ends at the store's midnight, and the bag says so", async () => {
  const now = Date.parse("2026-06-06T06:59:00Z");
  const shop = await openBankShop({ now, store: { time_zone_identifier: "America/Los_Angeles" } });
  await shop.addOffer({ end_date: "2026-06-05" });
  const cart = await shop.fillBag(1);
  expect([cart.pos_cart.cash_back, (await shop.product(1)).has_brand_discount]).toEqual([2, true]);
  shop.clock.now += 60_000;
  expect(await shop.reload(cart)).toMatchObject({
    brand_special_has_changed: true,
    brand_discounts_total: 0,
  });
  expect((await shop.product(1)).has_brand_discount).toBe(false);
});

test("only a server owner sets offers, and a wrong one is refused by field", async () => {
  const { operator, ...shop } = await openBankShop();
  expectRefusal(await (await signIn(shop, "owner")).post(OFFERS, { offer: OFFER }), "forbidden");
  const add = (changes) => operator.post(OFFERS, { offer: { ...OFFER, ...changes } });
  expectRefusal(
    await add({ discount_type: "dollar_amount" }),
    "invalid_request",
    "offer.discount_dollar_amount",
  );
  expectRefusal(
    await add({ start_date: "2026-02-02", end_date: "2026-02-01" }),
    "invalid_request",
    "offer.end_date",
  );
});

test("cash back goes from pending, through waiting for a bank, to paid", async () => {
  const shop = await openBankShop();
  const offer = await shop.addOffer();
  const ada = await shop.shopper();
  const state = async () => [
    (await ada.read("/users/brand_discounts")).brand_discounts[0].status,
    (await ada.read("/whoami")).user.cash_back_pending,
  ];
  const order = await ada.order(1, 2);
  // What was promised at checkout holds.
  ok(await shop.operator.put(`${OFFERS}/${offer.id}`, { offer: { ...offer, discount_percent: 50 } }));
  expect(await state()).toEqual(["pending", true]);
  await shop.finish(order);
  await shop.settle();
  expect(await state()).toEqual(["awaiting_registration", true]);
  expect((await ada.read("/users/brand_discounts?status=awaiting_registration")).total).toBe(2);
  expect((await shop.operator.read(OFFERS)).offers).toMatchObject([{ paid: 0, unpaid: 2 }]);

  await linkBanks(ada, "1111", "2222");
  await shop.settle();
  await shop.settle(24 * 60);
  expect(await state()).toEqual(["paid", false]);
  expect(shop.aero.payouts).toMatchObject([{ bankAccountId: 1111, amount: { amount: 200 } }]);
});

test("a used offer shows what its brand owes, and cannot be deleted", async () => {
  const { shop, offer } = await earned("1111");
  await shop.settle();
  expect((await shop.operator.read(OFFERS)).offers).toMatchObject([{ paid: 2, unpaid: 0 }]);
  expectRefusal(await shop.operator.delete(`${OFFERS}/${offer.id}`), "conflict");
});

test("a guest's order and a cancelled one earn nothing", async () => {
  const shop = await openBankShop();
  await shop.addOffer();
  const ada = await shop.shopper("1111");
  await shop.finish(await shop.order(1));
  await shop.finish(await ada.order(1), "cancelled");
  await shop.settle();
  expect(await ada.read("/users/brand_discounts")).toMatchObject({
    total: 0,
    brand_discounts: [{ status: "cancelled" }],
  });
  expect([await shop.count("cash_back"), shop.aero.payouts]).toEqual([1, []]);
});

test("an account from another merchant gets cash back only once the shopper agrees", async () => {
  const { shop, ada, status } = await earned();
  shop.aero.addNetworkUser(ada.user.phone, "1111");
  ok(await ada.post(ACCOUNTS));
  ok(await ada.post(`${ACCOUNTS}/confirm`, { code: CODE }));
  await shop.settle();
  expect(await status()).toBe("awaiting_registration");
  ok(await ada.patch(ACCOUNTS, { requires_gold_confirmation: false }));
  await shop.settle();
  expect(await status()).toBe("paid");
});

test("a payout that timed out is paid once, even if the shopper changes bank meanwhile", async () => {
  const { shop, ada, status } = await earned("1111");
  await shop.aero.timingOut(PAYOUT, "unanswered", shop.settle);
  await linkBanks(ada, "2222");
  await shop.settle(1);
  expect([await status(), shop.aero.payouts]).toMatchObject(["paid", [{ bankAccountId: 1111 }]]);
});

test("a payout is not repeated once the provider may have forgotten its key", async () => {
  const { shop, status } = await earned("1111");
  await shop.aero.timingOut(PAYOUT, "unanswered", shop.settle);
  await shop.settle(21 * 60);
  expect([await status(), shop.aero.calls.filter((call) => call === PAYOUT).length]).toEqual(["failed", 1]);
});

test("a payout that the account cannot take waits for another", async () => {
  const { shop, ada, status } = await earned("1111");
  shop.aero.refuseNext(PAYOUT, "AP412");
  await shop.settle();
  await shop.settle(60);
  expect(await status()).toBe("awaiting_registration");
  await linkBanks(ada, "2222");
  await shop.settle();
  expect([await status(), shop.aero.payouts]).toMatchObject(["paid", [{ bankAccountId: 2222 }]]);
});

test.each([
  ["send_again", 1],
  ["mark_paid", 0],
])("a refusal after a lost answer waits for the operator's %s", async (action, payouts) => {
  const { shop, status, resolve } = await earned("1111");
  shop.aero.next(PAYOUT, [{}, 504]);
  shop.aero.refuseNext(PAYOUT, "AP412");
  await shop.settle();
  await shop.settle(1);
  expect(await shop.operator.read("/staff/cash_back/payouts?status=failed")).toMatchObject({
    total: 1,
    payouts: [{ last_error: "AP412: Refused" }],
  });
  expect([(await resolve(action)).status, (await resolve(action)).status]).toEqual([204, 404]);
  await shop.settle();
  expect([await status(), shop.aero.payouts.length]).toEqual(["paid", payouts]);
});
