import type * as v from "valibot";
import type { SalesReport } from "../../../core/contract/staff/reports.ts";
import { sum } from "../../../core/model/money.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Summary } from "../../db/stored/sales.ts";
import type { Db } from "../../db/tables.ts";
import { groupBy } from "../../group-by.ts";
import { currencyOf } from "../stores/present.ts";
import { visitorsIn } from "../visits/counts.ts";
import type { Period } from "./period.ts";
import { periodIn } from "./period.ts";
import { summarise } from "./summaries.ts";
import { Tally } from "./tally.ts";

type Report = v.InferInput<typeof SalesReport>;

const TOP = 100;
const NOTHING = { orders: 0, sales: 0, total: 0 };

/** Each store's days are its own time zone's. */
export async function salesReport(db: Db, stores: [Store, ...Store[]], period: Period): Promise<Report> {
  const isAlike = (store: Store): boolean => currencyOf(store) === currencyOf(stores[0]);
  const tally = new Tally();
  const visits = { menu: 0, bag: 0, checkout: 0 };
  const by_store: Report["by_store"] = [];
  for (const store of stores.filter(isAlike)) {
    const own = await summarise(db, store.id, await periodIn(store, stores[0], period));
    tally.addSummary(own, store.id);
    by_store.push({ store_id: store.id, name: store.name, ...added(own.by_state) });
    const visitors = await visitorsIn(db, store.id, period);
    for (const step of ["menu", "bag", "checkout"] as const) visits[step] += visitors[step];
  }
  const { summary } = tally;
  const totalOf = (figure: keyof Report["totals"]): number => sum(summary.by_state.map((row) => row[figure]));
  const days = new Map(summary.by_day.map((day) => [day.date, day]));
  return {
    ...period,
    totals: {
      orders: totalOf("orders"),
      sales: totalOf("sales"),
      total: totalOf("total"),
      discounts: totalOf("discounts"),
      tax: totalOf("tax"),
    },
    completed: added(summary.by_state.filter(({ state }) => state === "completed")),
    open: added(summary.by_state.filter(({ state }) => state === "open")),
    left_out: stores.filter((store) => !isAlike(store)).map(({ name }) => name),
    by_store: by_store.sort((a, b) => b.sales - a.sales),
    by_mode: top(summary.by_mode),
    by_category: top(summary.by_category),
    by_brand: top(summary.by_brand),
    visits,
    by_day: period.days.map(({ date }) => days.get(date) ?? { date, ...NOTHING }),
    by_product: top(productsOf(summary, stores.length > 1)),
    by_campaign: top(summary.by_campaign),
    by_tax: summary.by_tax.sort((a, b) => b.amount - a.amount),
    by_special: summary.by_special.sort((a, b) => b.discounts - a.discounts).slice(0, TOP),
  };
}

function added(rows: Summary["by_state"]): typeof NOTHING {
  const totalOf = (figure: keyof typeof NOTHING): number => sum(rows.map((row) => row[figure]));
  return { orders: totalOf("orders"), sales: totalOf("sales"), total: totalOf("total") };
}

/** Ids are each store's own, so among several a product goes by its brand and name. */
function productsOf({ by_size }: Summary, isChain: boolean): Report["by_product"] {
  const totals = (rows: Summary["by_size"]): { units: number; sales: number } => ({
    units: sum(rows.map(({ units }) => units)),
    sales: sum(rows.map(({ sales }) => sales)),
  });
  const products = groupBy(by_size, (it) =>
    isChain ? `${it.brand} ${it.name}`.toLowerCase() : it.product_id,
  );
  return [...products.values()].map((rows) => ({
    ...(rows.at(-1) ?? rows[0]),
    ...totals(rows),
    sizes: top([...groupBy(rows, ({ size }) => size)].map(([size, same]) => ({ size, ...totals(same) }))),
  }));
}

function top<Row extends { sales: number }>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => b.sales - a.sales).slice(0, TOP);
}
