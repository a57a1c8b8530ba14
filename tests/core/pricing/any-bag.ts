import fc from "fast-check";
import {
  aLine,
  aProduct,
  aSpecial,
  bulkTiers,
  bundleOf,
  centsOff,
  forGroup,
  ordersFrom,
  percentOff,
  spendTiers,
  targetPrice,
} from "../../support/builders.ts";

/** Generators of small bags and specials. Few kinds and round amounts make overlaps and ties common. */

const between = (min, max) => fc.integer({ min, max });
const kind = fc.constantFrom("flower", "edible", "vape");
const centsTo = (most) =>
  fc.oneof(
    between(0, most / 500).map((n) => n * 500),
    between(0, most),
  );

export const anyLines = fc
  .array(fc.record({ kind, price: centsTo(6000), count: between(1, 4) }), {
    minLength: 1,
    maxLength: 5,
    size: "max",
  })
  .map((rows) => rows.map(({ count, ...row }, i) => aLine(aProduct({ id: i + 1, ...row }), count)));

const percent = fc.oneof(fc.constantFrom(10, 20, 50, 100), between(0, 40)).map(percentOff);
const orderDiscounts = [percent, centsTo(2000).map(centsOff)];
const unitDiscounts = [...orderDiscounts, centsTo(5000).map(targetPrice)];
const selector = fc.oneof(
  fc.record({ kinds: fc.array(kind, { maxLength: 2 }) }),
  fc.record({ product_ids: fc.array(between(1, 5), { maxLength: 3 }) }),
);
const tiers = (minimum, discounts) =>
  fc.oneof(
    ...discounts.map((discount) => fc.array(fc.tuple(minimum, discount), { minLength: 1, maxLength: 2 })),
  );
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));

const bundle = fc.record({
  buy: between(1, 3),
  of: selector,
  get: between(1, 2),
  from: selector,
  times: fc.constantFrom(null, 1, 2),
  overlap: fc.boolean(),
});

export const productTerms = fc.oneof(...unitDiscounts);

/** Every type that takes a set of units. */
export const setTerms = fc.oneof(
  { arbitrary: merged(bundle.map(bundleOf), productTerms), weight: 2 },
  tiers(between(1, 5), unitDiscounts).map((list) => bulkTiers(...list)),
);

const anyTerms = fc.oneof(
  { arbitrary: productTerms, weight: 4 },
  { arbitrary: setTerms, weight: 3 },
  tiers(centsTo(15_000), orderDiscounts).map((list) => spendTiers(...list)),
  merged(centsTo(30_000).map(ordersFrom), fc.oneof(...orderDiscounts)),
);

const stacking = fc.constantFrom(
  "combinable",
  "combinable",
  "combinable",
  "combinable",
  "yes",
  "yes",
  "yes",
  "no",
);
const common = merged(
  fc.record({ on: selector, stacking_setting: stacking }),
  fc.constantFrom(
    {},
    {},
    {},
    { except: { kinds: ["vape"] } },
    { promo_code: "CODE", promo_code_max_number_of_uses: 9 },
  ),
);

export const specialsOf = (terms, maxLength) =>
  fc
    .array(merged(terms, common), { maxLength, size: "max" })
    .map((rows) => rows.map((row, i) => aSpecial({ id: i + 1, ...row })));

/** The shopper to whom every generated special is on offer. */
export const ENTITLED = { promoCode: "CODE", groupSpecialId: 99 };

const group = merged(fc.oneof(...orderDiscounts), common).map((row) =>
  aSpecial({ id: 99, ...forGroup("veteran"), ...row }),
);

export const anySpecials = fc
  .tuple(specialsOf(anyTerms, 7), fc.array(group, { maxLength: 1 }))
  .map((lists) => lists.flat());

export const anyCap = fc.constantFrom(null, null, 1, 2, 3);
