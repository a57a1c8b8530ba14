/**
 * The pricing rules once more, as plainly as possible: unit by unit, trying every set of specials. It
 * imports nothing from the engine, so that the two can only agree by both being right. Selectors may
 * name kinds and product ids, percentages must be whole, and every special must be on offer.
 */

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const costOf = (units) => total(units.map((unit) => unit.price));
const has = (list, value) => list.length === 0 || list.includes(value);

function under({ includes, excludes }, { product }) {
  const picks = ({ kinds, product_ids }) => has(kinds, product.kind) && has(product_ids, product.id);
  return (includes.length === 0 || includes.some(picks)) && !excludes.some(picks);
}

function off({ discount_type }, amounts, price) {
  if (discount_type === "percent") return Math.floor((price * amounts.discount_percent + 50) / 100);
  if (discount_type === "dollar_amount") return Math.min(price, amounts.discount_dollar_amount);
  return Math.max(0, price - amounts.discount_target_price);
}

function usable(special, units) {
  const sharesWith = (other) => special.stacking_setting === "yes" && other.stacking_setting === "yes";
  return units.filter((unit) => under(special.rules, unit) && unit.holders.every(sharesWith));
}

function give(special, units, amounts) {
  if (total(amounts) === 0) return;
  units.forEach((unit, i) => {
    unit.price -= amounts[i] ?? 0;
    unit.holders.push(special);
  });
}

function bundle(special, units) {
  const { independent, dependent, max_applications_per_cart, settings } = special.conditions.bundle;
  const [buy, get] = [
    independent.threshold_number_of_items_in_cart,
    dependent.max_number_of_discounted_products,
  ];
  const open = usable(special, units);
  const cheapestFirst = open.toSorted((a, b) => a.price - b.price);
  const targets = cheapestFirst.filter(
    (unit) => under(dependent.rules, unit) && off(special, special, unit.price) > 0,
  );
  const required = [
    ...cheapestFirst.filter((unit) => !targets.includes(unit)),
    ...open.filter((unit) => targets.includes(unit)).sort((a, b) => b.price - a.price),
  ].filter((unit) => under(independent.rules, unit));

  for (let times = max_applications_per_cart ?? open.length; times > 0; times--) {
    const apart = settings.allow_discounts_on_required_products ? [] : required.slice(0, times * buy);
    const cut = targets.filter((unit) => !apart.includes(unit)).slice(0, times * get);
    if (required.length < times * buy || cut.length <= (times - 1) * get) continue;
    const qualifying = new Set([...apart, ...cut.filter((unit) => required.includes(unit))]);
    for (const unit of required) if (qualifying.size < times * buy) qualifying.add(unit);
    return give(
      special,
      [...new Set([...cut, ...qualifying])],
      cut.map((unit) => off(special, special, unit.price)),
    );
  }
}

function bulk(special, units) {
  const open = usable(special, units);
  const tiers = special.conditions.bulk_pricing.tiers.filter((tier) => open.length >= tier.minimum_count);
  give(
    special,
    open,
    open.map((unit) => Math.max(0, ...tiers.map((tier) => off(special, tier, unit.price)))),
  );
}

function products(specials, unit) {
  const plans = [
    specials.filter((special) => special.stacking_setting === "yes"),
    ...specials.filter((special) => special.stacking_setting !== "yes").map((special) => [special]),
  ];
  const results = plans.map((plan) => {
    const copy = { ...unit, holders: [...unit.holders] };
    for (const special of plan) {
      if (usable(special, [copy]).length > 0) give(special, [copy], [off(special, special, copy.price)]);
    }
    return copy;
  });
  Object.assign(unit, results.sort((a, b) => a.price - b.price)[0]);
}

function order(special, units, atStart) {
  const { cart_total, spending_threshold } = special.conditions;
  const spend = costOf(atStart.filter((unit) => cart_total || under(special.rules, unit)));
  const tiers = spending_threshold?.tiers ?? [{ ...special, minimum_spend: cart_total?.threshold ?? 0 }];
  const open = usable(special, units);
  const cost = costOf(open);
  const amount = Math.max(
    0,
    ...tiers.map((tier) => (spend >= tier.minimum_spend ? off(special, tier, cost) : 0)),
  );
  if (amount === 0) return;
  open.sort((a, b) => ((amount * b.price) % cost) - ((amount * a.price) % cost) || b.price - a.price);
  const shares = open.map((unit) => Math.floor((amount * unit.price) / cost));
  const odd = amount - total(shares);
  give(
    special,
    open,
    shares.map((share, i) => share + (i < odd ? 1 : 0)),
  );
}

function savingOf(set, lines) {
  const units = lines.flatMap(({ product, price, count }) =>
    Array.from({ length: count }, () => ({ product, price, holders: [] })),
  );
  const listed = costOf(units);
  const ofType = (...types) => set.filter((special) => types.includes(special.special_type));
  for (const special of ofType("bundle", "bulk_pricing"))
    (special.conditions.bundle ? bundle : bulk)(special, units);
  for (const unit of units) products(ofType("product"), unit);
  for (const phase of [ofType("qualified_group"), ofType("cart_total", "spending_threshold")]) {
    const atStart = units.map((unit) => ({ ...unit }));
    for (const special of phase) order(special, units, atStart);
  }
  return listed - costOf(units);
}

function byKey(key) {
  return (a, b) => {
    const [left, right] = [key(a), key(b)];
    return left.map((value, i) => value - right[i]).find(Boolean) ?? 0;
  };
}

/** The best set's ids and saving within the cap, and the best saving without one. `lines` go by product id. */
export function bruteForce(lines, specials, cap) {
  const turn = (special) => {
    if (special.special_type === "product") return 0;
    if (["bundle", "bulk_pricing"].includes(special.special_type)) return -savingOf([special], lines);
    return lines.filter((line) => under(special.rules, line)).length;
  };
  const discounts = ["target_price", "percent", "dollar_amount"];
  const ordered = specials.toSorted(byKey((it) => [turn(it), discounts.indexOf(it.discount_type), it.id]));
  const sets = Array.from({ length: 2 ** ordered.length }, (_, bits) =>
    ordered.filter((_, i) => (bits >> i) & 1),
  )
    .filter((set) => set.length <= 1 || set.every((special) => special.stacking_setting !== "no"))
    .map((set) => ({
      ids: set.map((special) => special.id).sort((a, b) => a - b),
      saving: savingOf(set, lines),
      codes: set.filter((special) => special.promo_code_max_number_of_uses !== null).length,
    }))
    .sort(byKey(({ saving, ids, codes }) => [-saving, ids.length, codes, ...ids]));
  const { ids, saving } = sets.find((set) => set.ids.length <= (cap ?? Infinity));
  return { ids, saving, uncapped: sets[0].saving };
}
