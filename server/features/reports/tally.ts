import { RELEASED_STATUSES } from "../../../core/rules/reservation-status.ts";
import { storedAttribution, storedLine, storedTotals } from "../../db/stored/orders.ts";
import type { Summary } from "../../db/stored/sales.ts";
import { packSize } from "../reservations/order-words.ts";
import type { OrderWithLines } from "./period.ts";

type Table = keyof Summary;
type Rows = { [T in Table]: Summary[T][number] };

const FIGURES = ["orders", "sales", "total", "units", "amount", "discounts", "tax"] as const;

/** Letter case does not split a campaign or a brand, since people type those by hand. */
const KEYS: { [T in Table]: (row: Rows[T]) => string } = {
  by_state: ({ state }) => state,
  by_day: ({ date }) => date,
  by_mode: ({ mode }) => mode,
  by_campaign: ({ source, medium, campaign }) => JSON.stringify([source, medium, campaign]).toLowerCase(),
  by_size: ({ product_id, size }) => `${product_id} ${size}`,
  by_category: ({ kind }) => kind,
  by_brand: ({ brand }) => brand?.toLowerCase() ?? "",
  by_tax: ({ name }) => name,
  by_special: ({ special_id, title }) => `${special_id} ${title}`,
  tax_names: ({ name }) => name,
};

const TABLES = Object.keys(KEYS) as Table[];

/** Adds up orders and other summaries, the oldest first. */
export class Tally {
  readonly #tables = new Map(TABLES.map((table) => [table, new Map<string, object>()]));

  get summary(): Summary {
    return Object.fromEntries(
      [...this.#tables].map(([table, rows]) => [table, [...rows.values()]]),
    ) as Summary;
  }

  /** With `storeId`, its products stay apart from other stores' that have the same ids. */
  addSummary(summary: Summary, storeId?: number): void {
    for (const table of TABLES)
      for (const row of summary[table]) this.#add(table, row, table === "by_size" ? storeId : 0);
  }

  addOrder(
    order: OrderWithLines,
    date: string,
    specials: readonly { special_id: number; title: string; amount: number }[],
  ): void {
    const charged = storedTotals.read(order.totals);
    for (const { name } of charged.taxes) this.#add("tax_names", { name });
    if (RELEASED_STATUSES.includes(order.status) || order.waiting_reason || order.refunded_at) return;

    const figures = {
      orders: 1,
      sales: charged.discounted_subtotal - charged.reward_total,
      total: charged.total,
    };
    this.#add("by_state", {
      state: order.status === "completed" ? "completed" : "open",
      ...figures,
      discounts: charged.discount_total + charged.reward_total,
      tax: charged.sales_tax + charged.store_tax,
    });
    this.#add("by_day", { date, ...figures });
    this.#add("by_mode", { mode: order.reservation_mode, ...figures });
    this.#add("by_campaign", { ...campaignOf(storedAttribution.read(order.attribution)), ...figures });
    for (const { name, amount } of charged.taxes) this.#add("by_tax", { name, amount });
    for (const { special_id, title, amount } of specials)
      this.#add("by_special", { special_id, title, orders: 1, discounts: amount });
    for (const { product_id, count: units, total: sales, details } of order.lines) {
      const line = storedLine.read(details);
      const { name, brand, kind } = line;
      this.#add("by_size", { product_id, name, brand, size: packSize(line), units, sales });
      this.#add("by_category", { kind, units, sales });
      this.#add("by_brand", { brand, units, sales });
    }
  }

  #add<T extends Table>(table: T, row: Rows[T], owner = 0): void {
    const rows = this.#tables.get(table) as Map<string, object>;
    const key = `${owner} ${KEYS[table](row)}`;
    type Figures = Partial<Record<(typeof FIGURES)[number], number>>;
    const [known, added] = [rows.get(key) as Figures | undefined, row as Figures];
    if (!known) return void rows.set(key, { ...row });
    for (const figure of FIGURES) if (added[figure]) known[figure] = (known[figure] ?? 0) + added[figure];
    if (!("product_id" in row)) return;
    // A product goes by the name on its latest sale, which therefore comes last.
    rows.delete(key);
    rows.set(key, Object.assign(known, { name: row.name, brand: row.brand }));
  }
}

function campaignOf({
  utm_source,
  utm_medium,
  utm_campaign,
  referrer = "",
}: Record<string, string>): Record<"source" | "medium" | "campaign", string | null> {
  const site = URL.canParse(referrer) ? new URL(referrer).hostname.replace(/^www\./, "") : "";
  return { source: utm_source || site || null, medium: utm_medium || null, campaign: utm_campaign || null };
}
