import { expect, test } from "vitest";
import {
  aLine,
  aProduct,
  aSpecial,
  aStore,
  centsOff,
  ordersFrom,
  percentOff,
} from "../../support/builders.ts";
import { price, verdicts } from "../../support/totals.ts";

const bagOf = (cents, settings, input) =>
  price({ store: aStore(settings), lines: [aLine(aProduct({ price: cents }))], ...input });
const delivery = { mode: "delivery", deliveryFee: 500 };
const taxes = { sales_tax_rate: 10, store_taxes: [{ name: "Excise", rate: 20 }] };

test.each([
  [{}, { storeTax: 2000, salesTax: 1000, total: 14_000 }],
  [{ sales_tax_compounds: true }, { storeTax: 2000, salesTax: 1200, total: 14_200 }],
  [{ tax_on_fees: true }, { storeTax: 2140, salesTax: 1070, total: 14_210 }],
  [
    { tax_on_fees: true, tax_included: true },
    { storeTax: 0, salesTax: 0, total: 11_000 },
  ],
  [{ tips_enabled: false }, { tip: 0, total: 13_700 }],
])("$100 with $7 of fees and a $3 tip under %j", (settings, totals) => {
  const priced = bagOf(10_000, { ...taxes, service_fee_amount: 200, ...settings }, { ...delivery, tip: 300 });
  expect(priced.totals).toMatchObject(totals);
});

test("the service fee is a flat part, a share of the discounted goods and the payment's fee", () => {
  const priced = bagOf(
    5000,
    { service_fee_amount: 100, service_fee_percent: 2 },
    { specials: [aSpecial()], paymentFee: 25 },
  );
  expect(priced.totals.serviceFee).toBe(215);
});

test("an empty bag has no fees and no tip", () => {
  expect(bagOf(0, { service_fee_amount: 200 }, { ...delivery, tip: 300, lines: [] }).totals.total).toBe(0);
});

test.each([
  ["at the minimum", 5000, {}, 0, null],
  ["a cent under it", 4999, {}, 500, 1],
  ["under it after specials", 5000, { specials: [aSpecial()] }, 500, 500],
  ["under it only after a reward", 5000, { rewards: [{ id: 1, amount: 1000 }] }, 0, null],
  ["for pickup", 1000, { mode: "pickup" }, 0, null],
])("the delivery fee %s", (_, cents, input, deliveryFee, freeDeliveryGap) => {
  const settings = { free_delivery_configs: [{ cart_minimum: 9000 }, { cart_minimum: 5000 }] };
  expect(bagOf(cents, settings, { ...delivery, ...input })).toMatchObject({
    totals: { deliveryFee },
    freeDeliveryGap,
  });
});

test.each([
  [{}, 1002, true, 0],
  [{ country_code: "CA" }, 1002, true, -2],
  [{ country_code: "CA" }, 1003, true, 2],
  [{ country_code: "CA" }, 1003, false, 0],
  [{ country_code: "CA", cash_rounding: "none" }, 1003, true, 0],
  [{ cash_rounding: "down" }, 1009, true, -4],
  [{ cash_rounding: "up" }, 1001, true, 4],
])("under %j, %d cents (cash: %s) are rounded by %d", (settings, cents, paysCash, rounding) => {
  expect(bagOf(cents, settings, { paysCash }).totals).toMatchObject({ rounding, total: cents + rounding });
});

test("a reward replaces specials unless the store lets them stack, and lowers the tax", () => {
  const input = { specials: [aSpecial()], rewards: [{ id: 4, amount: 1000 }] };
  const instead = bagOf(5000, { sales_tax_rate: 10 }, input);
  expect([verdicts(instead), instead.totals.total]).toEqual([{ 1: "rewards_instead" }, 4400]);
  expect(bagOf(5000, { sales_tax_rate: 10, in_stacking_beta: true }, input).totals.total).toBe(3850);
});

test("100% off, 15% off and a reward together leave nothing below zero", () => {
  const specials = [
    aSpecial({ id: 1, ...percentOff(100), stacking_setting: "yes" }),
    aSpecial({ id: 2, ...ordersFrom(0), ...percentOff(15), stacking_setting: "yes" }),
  ];
  const priced = bagOf(
    4995,
    { ...taxes, in_stacking_beta: true },
    { specials, rewards: [{ id: 1, amount: 500 }] },
  );
  expect(priced).toMatchObject({ totals: { total: 0 }, rewards: [{ id: 1, amount: 0 }] });
});

test("cash back is the best brand offer on the list price, and leaves the total alone", () => {
  const brandSpecials = [
    aSpecial({ id: 1, ...centsOff(700) }),
    aSpecial({ id: 2, ...percentOff(20) }),
    aSpecial({ id: 3, ...percentOff(90), on: { kinds: ["vape"] } }),
  ];
  const priced = price({
    lines: [aLine(aProduct({ price: 4000 }), 2)],
    specials: [aSpecial(percentOff(50))],
    brandSpecials,
  });
  expect(priced).toMatchObject({
    totals: { cashBack: 1600, total: 4000 },
    lines: [{ cashBack: { special: { id: 2 } } }],
  });
});
