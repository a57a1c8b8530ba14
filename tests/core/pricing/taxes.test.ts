import fc from "fast-check";
import { expect, test } from "vitest";
import { aLine, aProduct, aSpecial, aStore, percentOff } from "../../support/builders.ts";
import { forAll } from "../../support/property.ts";
import { price } from "../../support/totals.ts";

const TWO_TAXES = [
  { name: "City", rate: 2.5 },
  { name: "County", rate: 2.5 },
];

test.each([
  ["added", { sales_tax_rate: 21 }, { salesTax: 449, storeTax: 0, total: 2589 }],
  ["included", { sales_tax_rate: 21, tax_included: true }, { salesTax: 0, storeTax: 0, total: 2140 }],
  ["rounded one by one", { store_taxes: TWO_TAXES }, { salesTax: 0, storeTax: 108, total: 2248 }],
  ["all included", { store_taxes: TWO_TAXES, tax_included: true }, { storeTax: 0, total: 2140 }],
  ["not compounded", { sales_tax_rate: 21, store_taxes: TWO_TAXES }, { salesTax: 449, total: 2697 }],
])("two items at $10.70 with taxes %s", (_, settings, expected) => {
  const lines = [aLine(aProduct({ price: 1070 }), 2)];
  expect(price({ store: aStore(settings), lines }).totals).toMatchObject(expected);
});

test("tax is on the discounted goods", () => {
  const { totals } = price({
    store: aStore({ sales_tax_rate: 10, store_taxes: [{ name: "Excise", rate: 15 }] }),
    lines: [aLine(aProduct({ price: 4000 }))],
    specials: [aSpecial(percentOff(50))],
  });
  expect(totals).toMatchObject({ discountedSubtotal: 2000, salesTax: 200, storeTax: 300, total: 2500 });
});

test("units cost the same as one line or as many, within half a cent of the exact tax", () => {
  const rates = fc.nat(4000).map((hundredths) => hundredths / 100);
  const counts = fc.integer({ min: 1, max: 5 });
  forAll([fc.nat(20_000), counts, rates, fc.boolean()], (cents, count, rate, tax_included) => {
    const store = aStore({ sales_tax_rate: rate, tax_included });
    const apart = Array.from({ length: count }, (_, i) => aLine(aProduct({ id: i + 1, price: cents })));
    const { totals } = price({ store, lines: [aLine(aProduct({ price: cents }), count)] });
    expect(price({ store, lines: apart }).totals).toEqual(totals);
    const exactTax = tax_included ? 0 : (cents * count * rate) / 100;
    expect(Math.abs(totals.salesTax - exactTax)).toBeLessThan(0.500001);
  });
});
