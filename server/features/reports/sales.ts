import type * as v from "valibot";
import type { SalesReport } from "../../../core/contract/staff/reports.ts";
import { sum } from "../../../core/model/money.ts";
import type { Summary } from "../../db/stored/sales.ts";
import type { Db } from "../../db/tables.ts";
import { groupBy } from "../../group-by.ts";
import { visitorsIn } from "../visits/counts.ts";
import type { Period } from "./period.ts";
import { summarise } from "./summaries.ts";

type Report = v.InferInput<typeof SalesReport>;

const TOP = 100;
const NOTHING = { orders: 0, sales: 0, total: 0 };

export async function salesReport(db: Db, storeId: number, period: Period): Promise<Report> {
  const summary = await summarise(db, storeId, period);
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
    visits: await visitorsIn(db, storeId, period),
    by_day: period.days.map(({ date }) => days.get(date) ?? { date, ...NOTHING }),
    by_product: top(productsOf(summary)),
    by_campaign: top(summary.by_campaign),
    by_tax: summary.by_tax.sort((a, b) => b.amount - a.amount),
    by_special: summary.by_special.sort((a, b) => b.discounts - a.discounts).slice(0, TOP),
  };
}

function productsOf({ by_size }: Summary): Report["by_product"] {
  return [...groupBy(by_size, ({ product_id }) => product_id).values()].map((sizes) => ({
    ...(sizes.at(-1) ?? sizes[0]),
    units: sum(sizes.map(({ units }) => units)),
    sales: sum(sizes.map(({ sales }) => sales)),
    sizes: top(sizes),
  }));
}

function top<Row extends { sales: number }>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => b.sales - a.sales).slice(0, TOP);
}
