import { expect, test } from "vitest";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { BY_BANK, openBankShop, orderByBank } from "../../../support/bank.ts";

const AUTHORIZE = "POST /preauthTransaction";
const CAPTURE = "POST /capturePreauthTransaction";

async function withBag(options) {
  const shop = await openBankShop(options);
  const ada = await shop.shopper("1111", "2222");
  const cart = await ada.fillBag(1);
  return {
    shop,
    aero: shop.aero,
    ada,
    cart,
    pay: (changes) => ada.checkout(cart, { ...BY_BANK, ...changes }),
  };
}

test("checkout holds the total with its tip, and completion captures it", async () => {
  const { shop, aero, ada, pay } = await withBag({ store: { tip_settings: [{ enabled_for: "pickup" }] } });
  const order = ok(await pay({ tip_amount: 3, expected_total: 23 })).reservation;
  expect(order).toMatchObject({ payment_method: "Bank Pay (prepaid)", payment_status: "held" });
  await shop.settle(60);
  expect(aero).toMatchObject({
    holds: [{ status: "live", bankAccountId: 2222, amount: { amount: 2300 } }],
    debits: [],
  });

  await shop.finish(order);
  await Promise.all([shop.settle(), shop.settle()]);
  expect(aero.calls.filter((call) => call === CAPTURE)).toHaveLength(1);
  expect([aero.debits.length, (await ada.receipt(order)).payment_status]).toEqual([1, "captured"]);
});

test.each([
  [{ jane_pay_integration: { enabled: true, white_label: true } }],
  [{ jane_pay_integration: null, prepayment_providers: ["Aeropay"] }],
])("a store with %j does not show the service's name", async (store) => {
  expect(ok(await (await withBag({ store })).pay()).reservation.payment_method).toBe("Pay by bank (prepaid)");
});

test("an order that is refused anyway never reaches the bank", async () => {
  const { shop, aero, pay } = await withBag();
  expectRefusal(await pay({ expected_total: 1 }), "total_changed");
  expectRefusal(await shop.checkout(await shop.fillBag(1), BY_BANK), "payment_method_unavailable", "sign in");
  const unlinked = await shop.shopper();
  expectRefusal(
    await unlinked.checkout(await unlinked.fillBag(1), BY_BANK),
    "payment_method_unavailable",
    "link",
  );
  await shop.operator.patch("/staff/stores/1", { store: { jane_pay_integration: null } });
  expectRefusal(await pay(), "payment_method_unavailable");
  expect(aero.calls).not.toContain(AUTHORIZE);
});

test("a decline inside HTTP 200 keeps the bag and the stock, and the next try is a new request", async () => {
  const { shop, aero, pay } = await withBag();
  aero.refuseNext(AUTHORIZE, "AP302");
  expectRefusal(await pay(), "payment_failed", /authorization failed.*enough funds/);
  expect([await shop.count("reservations"), (await shop.product(1)).inventory_each]).toEqual([0, 10]);
  ok(await pay());
  await shop.settle(60);
  expect(aero.holdStatuses()).toEqual(["live"]);
});

test("five clicks at once give one order and one hold", async () => {
  const { shop, aero, pay } = await withBag();
  const answers = await Promise.all(Array.from({ length: 5 }, () => pay()));
  expect(outcomes(answers)).toEqual({ ok: 5 });
  await shop.settle(60);
  expect([await shop.count("reservations"), aero.holdStatuses().filter((it) => it === "live")]).toEqual([
    1,
    ["live"],
  ]);
});

test("a retry after a time-out takes up the hold that the first try got", async () => {
  const { shop, aero, pay } = await withBag();
  expectRefusal(await aero.timingOut(AUTHORIZE, "unanswered", pay), "bank_unavailable", "Payment failed");
  expect(await shop.count("reservations")).toBe(0);
  await shop.finish(ok(await pay()).reservation);
  await shop.settle(60);
  expect([aero.holdStatuses(), aero.debits.length]).toEqual([["completed"], 1]);
});

test("a hold that timed out is cancelled when the shopper pays cash instead", async () => {
  const { shop, aero, ada, cart, pay } = await withBag();
  await aero.timingOut(AUTHORIZE, "unanswered", pay);
  const order = ok(await ada.checkout(cart)).reservation;
  await shop.finish(order);
  await shop.settle(3);
  expect([order.payment_status, aero.holdStatuses(), aero.debits]).toEqual([null, ["canceled"], []]);
});

test("a hold that reaches the provider late is still cancelled", async () => {
  const { shop, aero, pay } = await withBag();
  await aero.timingOut(AUTHORIZE, "lost", pay);
  await shop.settle(3);
  const { reference } = await shop.db.selectFrom("payments").selectAll().executeTakeFirst();
  aero.holds.push({ id: "late", status: "live", referenceId: reference });
  await shop.settle(5);
  expect(aero.holdStatuses()).toEqual(["canceled"]);
});

test("the hold is cancelled when the last unit sells while the bank is answering", async () => {
  const { shop, aero, pay } = await withBag();
  aero.next(AUTHORIZE, async () => {
    for (const count of [5, 5]) await shop.order({ product_id: 1, count });
  });
  expectRefusal(await pay(), "products_unavailable");
  await shop.settle();
  expect(aero.holdStatuses()).toEqual(["canceled"]);
});

test("a checkout so slow that its hold was cancelled places no order", async () => {
  const { shop, aero, pay } = await withBag();
  aero.next(AUTHORIZE, () => shop.settle(3));
  expectRefusal(
    await pay({ slot: (await shop.slots()).at(-1) }),
    "payment_failed",
    "Checkout completion failed",
  );
  expect([await shop.count("reservations"), aero.holdStatuses()]).toEqual([0, ["canceled"]]);
});

test("cancelling voids a hold, and refunds one that was captured in the provider's portal", async () => {
  const { shop, aero, ada } = await withBag();
  const orders = [await orderByBank(ada, 1), await orderByBank(ada, 2)];
  aero.captureInPortal(aero.holds[1]);
  ok(await ada.delete(`/guest_carts/${orders[0].uuid}`));
  await shop.finish(orders[1], "rejected");
  await shop.settle();
  expect(await Promise.all(orders.map(ada.receipt))).toMatchObject([
    { payment_status: "voided" },
    { payment_status: "refunded" },
  ]);
  expect(aero).toMatchObject({
    holds: [{ status: "canceled" }, {}],
    refunds: [{ amount: { amount: 3000 } }],
  });
});

test("a capture that timed out is not taken twice", async () => {
  const { shop, aero, ada, pay } = await withBag();
  const order = ok(await pay()).reservation;
  await shop.finish(order);
  await aero.timingOut(CAPTURE, "unanswered", shop.settle);
  expect((await ada.receipt(order)).payment_status).toBe("capturing");
  await shop.settle(1);
  expect([(await ada.receipt(order)).payment_status, aero.debits.length]).toEqual(["captured", 1]);
});

test("a refused capture is flagged to staff, who can retry it", async () => {
  const { shop, aero, pay } = await withBag();
  const order = ok(await pay()).reservation;
  const flags = async () => (await shop.operator.read(`/staff/stores/1/orders/${order.id}`)).order.flags;
  aero.refuseNext(CAPTURE, "AP302");
  await shop.finish(order);
  await shop.settle();
  expect(await flags()).toMatchObject([{ code: "payment_failed" }]);
  expect(await shop.operator.read("/staff/stores/1/bank_payments?status=failed")).toMatchObject({
    total: 1,
    payments: [{ reservation_id: order.id, amount: 20 }],
  });

  const retry = () => shop.operator.post(`/staff/stores/1/bank_payments/${order.id}/retry`);
  expect((await retry()).status).toBe(204);
  await shop.settle();
  expect([await flags(), aero.debits.length]).toEqual([[], 1]);
  expectRefusal(await retry(), "not_found");
});
