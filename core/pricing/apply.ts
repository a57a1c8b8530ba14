import { type Cents, percentOf } from "../model/money.ts";
import { type Deal, type OrderDeal, type SetDeal, sizeAt, type UnitDeal } from "./deal.ts";
import { amountOff } from "./discount.ts";
import { type Claim, costOf, discounted, isOpenTo, type Lot, settle, stacks } from "./lots.ts";

/** Applies specials phase by phase. They must be in the order that `inApplyingOrder` gives. */
export function applyDeals(deals: readonly Deal[], start: readonly Lot[]): readonly Lot[] {
  let lots = start;
  for (const deal of deals) if (deal.shape === "set") lots = applySet(deal, lots);

  const unitDeals = deals.filter((deal) => deal.shape === "unit");
  if (unitDeals.length > 0) lots = lots.map((lot) => applyToUnits(unitDeals, lot));

  for (const phase of ["group", "cart"]) {
    const atStart = lots;
    for (const deal of deals) {
      if (deal.shape === "order" && deal.phase === phase)
        lots = applyToOrder(deal, lots, spendOn(deal, atStart));
    }
  }
  return lots;
}

export function applySet(deal: SetDeal, lots: readonly Lot[]): readonly Lot[] {
  return settle(lots, deal.special, deal.claims(openTo(deal, lots)));
}

export function spendOn({ reads }: OrderDeal, lots: readonly Lot[]): Cents {
  let spend = 0;
  for (const { line, count, price } of lots) if (reads[line]) spend += count * price;
  return spend;
}

function openTo({ covers, special }: Deal, lots: readonly Lot[]): Lot[] {
  return lots.filter((lot) => covers[lot.line] && isOpenTo(lot, special));
}

/** A unit takes all the specials that stack, or the best one that does not, whichever is cheaper. */
function applyToUnits(deals: readonly UnitDeal[], lot: Lot): Lot {
  let [stacked, single] = [lot, lot];
  for (const { covers, special } of deals) {
    if (!covers[lot.line] || !isOpenTo(lot, special)) continue;
    const amount = amountOff(special, stacks(special) ? stacked.price : lot.price);
    if (amount === 0) continue;
    if (stacks(special)) stacked = discounted(stacked, special, amount);
    else if (lot.price - amount < single.price) single = discounted(lot, special, amount);
  }
  return single.price < stacked.price ? single : stacked;
}

function applyToOrder(deal: OrderDeal, lots: readonly Lot[], spend: Cents): readonly Lot[] {
  const open = openTo(deal, lots);
  const [cost, size] = [costOf(open), sizeAt(deal, spend)];
  const amount = deal.special.discount_type === "percent" ? percentOf(cost, size) : Math.min(cost, size);
  return amount > 0 ? settle(lots, deal.special, spread(amount, open, cost)) : lots;
}

/** Shares an amount among units by price. The odd cents go to the largest remainders, then the dearest. */
function spread(amount: Cents, lots: readonly Lot[], cost: Cents): Claim[] {
  const shares = lots.map((lot) => {
    // Cents times cents can pass what a double holds exactly.
    const scaled = BigInt(amount) * BigInt(lot.price);
    return { lot, share: Number(scaled / BigInt(cost)), remainder: Number(scaled % BigInt(cost)) };
  });
  let odd = shares.reduce((left, { lot, share }) => left - lot.count * share, amount);
  const claims: Claim[] = [];
  for (const { lot, share } of shares.sort(
    (a, b) => b.remainder - a.remainder || b.lot.price - a.lot.price,
  )) {
    const raised = Math.min(odd, lot.count);
    odd -= raised;
    if (raised > 0) claims.push({ lot, count: raised, amount: share + 1 });
    if (raised < lot.count) claims.push({ lot, count: lot.count - raised, amount: share });
  }
  return claims;
}
