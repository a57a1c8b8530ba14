import type { Entrant } from "../entrants.ts";
import { lotsOf } from "../lots.ts";
import type { Line, PricingInput, SavedChoice } from "../types.ts";
import type { Choice } from "./choice.ts";
import { choose, type Outcome } from "./choose.ts";

/** `choose`, unless the caller's memory holds the answer. The key is all that the search reads. */
export function recallOrChoose(
  entrants: readonly Entrant[],
  lines: readonly Line[],
  { store: { max_specials_per_cart: cap }, workBudget, searches }: PricingInput,
): Outcome {
  const search = (): Outcome => choose(entrants, lotsOf(lines), cap, workBudget);
  if (!searches || entrants.length < 2) return search();

  const deals = entrants.map(({ deal }) => deal);
  const save = (choice: Choice): SavedChoice => ({
    places: choice.deals.map((deal) => deals.indexOf(deal)),
    saving: choice.saving,
  });
  const restore = ({ places, saving }: SavedChoice): Choice => ({
    deals: places.flatMap((place) => deals[place] ?? []),
    saving,
  });
  const items = lines.map(({ product: { id, brand, kind, root_subtype }, weight, price, count }) => [
    [id, brand, kind, root_subtype],
    [weight, price, count],
  ]);
  const key = JSON.stringify([cap, workBudget, items, deals.map((deal) => deal.special)]);
  const saved = searches(key, () => {
    const { chosen, uncapped, exact } = search();
    return { chosen: save(chosen), uncapped: save(uncapped), exact };
  });
  return { chosen: restore(saved.chosen), uncapped: restore(saved.uncapped), exact: saved.exact };
}
