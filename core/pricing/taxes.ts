import { type Cents, percentOf, sum } from "../model/money.ts";
import type { Store } from "../model/store.ts";

/** The taxes to add to discounted goods, each rounded once. Prices that include tax get none added. */
export function taxesOn(goods: Cents, store: Store): { storeTax: Cents; salesTax: Cents } {
  if (store.tax_included) return { storeTax: 0, salesTax: 0 };
  return {
    storeTax: sum(store.store_taxes.map((tax) => percentOf(goods, tax.rate))),
    salesTax: percentOf(goods, store.sales_tax_rate),
  };
}
