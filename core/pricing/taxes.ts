import { type Cents, percentOf, sum } from "../model/money.ts";
import type { Store } from "../model/store.ts";

/** The taxes to add, each rounded once. Prices that include tax get none added. */
export function taxesOn(goods: Cents, fees: Cents, store: Store): { storeTax: Cents; salesTax: Cents } {
  if (store.tax_included) return { storeTax: 0, salesTax: 0 };
  const taxed = goods + (store.tax_on_fees ? fees : 0);
  const storeTax = sum(store.store_taxes.map((tax) => percentOf(taxed, tax.rate)));
  const salesTax = percentOf(taxed + (store.sales_tax_compounds ? storeTax : 0), store.sales_tax_rate);
  return { storeTax, salesTax };
}
