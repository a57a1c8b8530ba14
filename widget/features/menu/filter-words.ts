import type { Facet, Filter } from "../../../core/contract/products.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import type { Deal } from "../../../core/model/deals.ts";
import { shortMoney } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { sizeLabel } from "../../../core/rules/size-label.ts";
import { formatPercent } from "../../../core/words/formats.ts";
import { messages, t, translated } from "../../../core/words/t.ts";
import { type Category, categoryLabel } from "../../copy/labels.ts";
import { type ListingState, RANGES, type Range } from "./listing-query.ts";
import type { SearchChanges } from "./search-state.ts";

export const FILTER_TITLES: Record<Filter, string> = messages({
  kind: "Category",
  category: "Lineage",
  deals: "Deals",
  root_subtype: "Type",
  weight: "Weight",
  brand: "Brand",
  effects: "Effects",
  price: "Price",
  thc: "THC",
  cbd: "CBD",
});

const DEAL_LABELS: Record<Deal, string> = messages({
  sale: "On sale",
  bundle: "Multi-buy deals",
  daily: "Daily deals",
  medical: "Medical discount",
  student: "Student discount",
  veteran: "Veteran discount",
  senior: "Senior discount",
});

export function valueLabel(store: PublicStore, facet: Facet, value: string): string {
  if (facet === "kind" || facet === "category") return categoryLabel(store, value as Category);
  if (facet === "weight") return sizeLabel(value as Weight, null);
  return facet === "deals" ? DEAL_LABELS[value as Deal] : facet === "brand" ? value : translated(value);
}

export function rangeLabel(range: Range, [min, max]: readonly [string, string]): string {
  const amount = (value: string): string => (range === "price" ? shortMoney : formatPercent)(Number(value));
  if (!min) return t("Up to {amount}", { amount: amount(max) });
  return max ? `${amount(min)}–${amount(max)}` : `${amount(min)}+`;
}

export function rangeChange(range: Range, [min, max]: readonly [string, string]): SearchChanges {
  return { [`min_${range}`]: min ? [min] : [], [`max_${range}`]: max ? [max] : [] };
}

export interface ActiveFilter {
  filter: Filter;
  label: string;
  /** Removes this one value. */
  undo: SearchChanges;
}

export function activeFilters(store: PublicStore, { facets, ranges }: ListingState): ActiveFilter[] {
  const values = facets.flatMap(([filter, chosen]) =>
    chosen.map((value) => ({
      filter,
      label: valueLabel(store, filter, value),
      undo: { [filter]: chosen.filter((other) => other !== value) },
    })),
  );
  const bounded = RANGES.filter((range) => ranges[range].some(Boolean)).map((filter) => ({
    filter,
    label: `${filter === "price" ? "" : `${FILTER_TITLES[filter]} `}${rangeLabel(filter, ranges[filter])}`,
    undo: rangeChange(filter, ["", ""]),
  }));
  return [...values, ...bounded];
}

export function clearing(filters: ActiveFilter[]): SearchChanges {
  return Object.fromEntries(filters.flatMap(({ undo }) => Object.keys(undo).map((key) => [key, []])));
}
