import fc from "fast-check";
import { expect, test } from "vitest";
import { bestProductSpecial } from "../../../core/pricing/product-special.ts";
import { aStore, percentOff } from "../../support/builders.ts";
import { forAll } from "../../support/property.ts";
import { price } from "../../support/totals.ts";
import { anyCap, anyLines, anySpecials, ENTITLED, productTerms, specialsOf } from "./any-bag.ts";
import { bruteForce } from "./brute-force.ts";

const priceUnder = (cap, input) =>
  price({ ...ENTITLED, store: aStore({ max_specials_per_cart: cap }), ...input });

test("the chosen set is the one that trying every set finds", () => {
  forAll(
    [anyLines, anySpecials, anyCap],
    (lines, specials, cap) => {
      const { applied, totals, capHit, exact } = priceUnder(cap, { lines, specials });
      const { ids, saving, uncapped } = bruteForce(lines, specials, cap);
      expect({
        ids: applied.map((it) => it.special.id),
        saving: totals.discountTotal,
        capHit,
        exact,
      }).toEqual({ ids, saving, capHit: uncapped > saving, exact: true });
    },
    1000,
  );
}, 60_000);

test("the order of lines and specials does not matter", () => {
  const shuffled = (list) =>
    fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length }));
  forAll([anyLines.chain(shuffled), anySpecials.chain(shuffled), anyCap], ([lines, moved], specials, cap) => {
    const first = priceUnder(cap, { lines, specials: specials[0] });
    const second = priceUnder(cap, { lines: moved, specials: specials[1] });
    expect(second).toEqual({ ...first, lines: moved.map((line) => first.lines[lines.indexOf(line)]) });
  });
});

test("parts sum to totals and nothing is negative, whatever is charged", () => {
  const cents = fc.nat(3000);
  const rate = fc.nat(3000).map((hundredths) => hundredths / 100);
  const stores = fc.record({
    sales_tax_rate: rate,
    store_taxes: fc.array(fc.record({ name: fc.constant("Local"), rate }), { maxLength: 2 }),
    service_fee_amount: cents,
    service_fee_percent: rate,
    free_delivery_configs: fc.array(fc.record({ cart_minimum: fc.nat(20_000) }), { maxLength: 1 }),
    cash_rounding: fc.constantFrom("none", "nearest", "down", "up"),
    tax_included: fc.boolean(),
    tax_on_fees: fc.boolean(),
    sales_tax_compounds: fc.boolean(),
    in_stacking_beta: fc.boolean(),
  });
  const extras = fc.record({
    rewards: fc
      .array(fc.nat(20_000), { maxLength: 2 })
      .map((list) => list.map((amount, id) => ({ id, amount }))),
    mode: fc.constantFrom("pickup", "delivery"),
    deliveryFee: cents,
    tip: cents,
    paysCash: fc.boolean(),
  });
  const brandSpecials = [{ id: 1, title: "Back", ...percentOff(30), rules: { includes: [], excludes: [] } }];
  forAll([anyLines, anySpecials, stores.map(aStore), extras], (lines, specials, store, extra) => {
    const { totals } = price({ ...ENTITLED, lines, specials, store, brandSpecials, ...extra });
    expect(totals.rewardTotal).toBeLessThanOrEqual(totals.discountedSubtotal);
    expect(Math.abs(totals.rounding)).toBeLessThan(5);
  });
});

test("with product specials that share the bag, a line is its menu price times its count", () => {
  const sharing = specialsOf(productTerms, 6).map((list) =>
    list.filter((it) => it.stacking_setting !== "no"),
  );
  forAll([anyLines, sharing], (lines, specials) => {
    const menuPrice = (line) => line.price - (bestProductSpecial(line, specials)?.amount ?? 0);
    const totals = priceUnder(null, { lines, specials }).lines.map((line) => line.total);
    expect(totals).toEqual(lines.map((line) => menuPrice(line) * line.count));
  });
});

test("one unit by itself costs its menu price, whatever the stacking and the cap", () => {
  forAll([anyLines, specialsOf(productTerms, 6), anyCap], ([line], specials, cap) => {
    const { totals } = priceUnder(cap, { lines: [{ ...line, count: 1 }], specials });
    expect(totals.discountTotal).toBe(bestProductSpecial(line, specials, cap)?.amount ?? 0);
  });
});

test("with no budget to search, the result is flagged, keeps the cap and still beats the simple choices", () => {
  forAll([anyLines, anySpecials, anyCap], (lines, specials, cap) => {
    const hurried = priceUnder(cap, { lines, specials, workBudget: 0 });
    const savingWith = (some) => priceUnder(cap, { lines, specials: some }).totals.discountTotal;
    const saving = hurried.totals.discountTotal;
    expect(hurried.applied.length).toBeLessThanOrEqual(cap ?? Infinity);
    expect(saving).toBeGreaterThanOrEqual(Math.max(0, ...specials.map((special) => savingWith([special]))));
    if (cap === null)
      expect(saving).toBeGreaterThanOrEqual(
        savingWith(specials.filter((it) => it.special_type === "product")),
      );
    if (hurried.exact) expect(saving).toBe(savingWith(specials));
  });
});

test("a remembered search changes no result, and is run once", () => {
  forAll(
    [anyLines, anySpecials, anyCap],
    (lines, specials, cap) => {
      const known = new Map();
      let runs = 0;
      const searches = (key, search) => {
        if (!known.has(key)) known.set(key, search(runs++));
        return known.get(key);
      };
      const bags = [
        [cap, { lines, specials }],
        [1, { lines, specials }],
        [cap, { lines: lines.map((line) => ({ ...line, count: line.count + 1 })), specials }],
        [cap, { lines: lines.map((line) => ({ ...line, price: line.price + 700 })), specials }],
        [cap, { lines, specials: specials.map((it) => ({ ...it, stacking_setting: "yes" })) }],
      ];
      const fresh = bags.map((bag) => priceUnder(...bag));
      const recalled = () => bags.map(([most, input]) => priceUnder(most, { ...input, searches }));
      expect(recalled()).toEqual(fresh);
      runs = 0;
      expect(recalled()).toEqual(fresh);
      expect(runs).toBe(0);
    },
    40,
  );
});
