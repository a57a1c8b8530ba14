import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { BY_BANK, openBankShop } from "../../../support/bank.ts";

const store = { service_fee_amount: 100, jane_pay_service_fee_amount: 150 };

test("the bank fee joins the service fee only while the bag is paid by bank", async () => {
  const shop = await openBankShop({ store });
  const cart = await shop.fillBag(1);
  const feesWith = async (payment_method) => {
    const chosen = ok(await shop.choose(cart, { payment_method })).cart;
    return [chosen.jane_pay_service_fee_amount, chosen.service_fee_amount, chosen.pos_cart.total];
  };
  expect(await feesWith("jane_pay")).toEqual([1.5, 2.5, 22.5]);
  expect(await feesWith("Cash")).toEqual([0, 1, 21]);
});

test("the bank holds the fee too, and only once the shopper has seen it", async () => {
  const shop = await openBankShop({ store });
  const ada = await shop.shopper("1111");
  const cart = await ada.fillBag(1);
  expectRefusal(await ada.checkout(cart, BY_BANK), "total_changed", "$22.50");
  expect(shop.aero.holds).toEqual([]);
  const { reservation } = ok(await ada.checkout(cart, { ...BY_BANK, expected_total: 22.5 }));
  expect(reservation.pos_cart.service_fee).toBe(2.5);
  expect(shop.aero.holds).toMatchObject([{ amount: { amount: 2250 } }]);
});

test("cash back carries no fee", async () => {
  const shop = await openBankShop({ store });
  await shop.addOffer();
  expect(await shop.fillBag(1)).toMatchObject({
    brand_discounts_total: 2,
    brand_discounts_service_fee_total: 0,
    brand_discounts_total_with_fee: 2,
  });
});
