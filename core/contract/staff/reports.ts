import * as v from "valibot";
import { RESERVATION_MODES } from "../../model/fulfilment.ts";
import { KINDS } from "../../model/kinds.ts";
import { endpoint } from "../endpoint.ts";
import { MoneyOut } from "../wire.ts";
import { days, everyStore, InStore, ownerRead } from "./params.ts";

/** These calls cover the last 30 days unless told otherwise, and at most 366. */
const report = {
  ...ownerRead,
  rateLimit: "report",
  params: InStore,
  query: v.object({ ...days, ...everyStore }),
} as const;

/** `sales` is goods after specials and rewards. `total` is what shoppers pay: tax, fees and tips too. */
const figures = { orders: v.number(), sales: MoneyOut, total: MoneyOut };
const Tag = v.nullable(v.string());

export const SalesReport = v.object({
  from: v.string(),
  to: v.string(),
  totals: v.object({ ...figures, discounts: MoneyOut, tax: MoneyOut }),
  /** The totals in two parts: orders that were handed over, and those still open. */
  completed: v.object(figures),
  open: v.object(figures),
  /** Stores that sell in another currency than the one in the path, and so are not added in. */
  left_out: v.array(v.string()),
  by_store: v.array(v.object({ store_id: v.number(), name: v.string(), ...figures })),
  by_mode: v.array(v.object({ mode: v.picklist(RESERVATION_MODES), ...figures })),
  by_category: v.array(v.object({ kind: v.picklist(KINDS), units: v.number(), sales: MoneyOut })),
  by_brand: v.array(v.object({ brand: Tag, units: v.number(), sales: MoneyOut })),
  /** Browsers that reached each step, each counted once a day. */
  visits: v.object({ menu: v.number(), bag: v.number(), checkout: v.number() }),
  /** Every day of the range, with or without orders. */
  by_day: v.array(v.object({ date: v.string(), ...figures })),
  /** This list and the next two hold the top 100. */
  by_product: v.array(
    v.object({
      product_id: v.number(),
      name: v.string(),
      brand: Tag,
      units: v.number(),
      sales: MoneyOut,
      /** By pack size, as a ticket names it. */
      sizes: v.array(v.object({ size: Tag, units: v.number(), sales: MoneyOut })),
    }),
  ),
  /** From UTM parameters. Without them `source` is the referring site, or null. */
  by_campaign: v.array(v.object({ source: Tag, medium: Tag, campaign: Tag, ...figures })),
  /** What was charged under each name, inside prices or on top. They sum to `totals.tax`. */
  by_tax: v.array(v.object({ name: v.string(), amount: MoneyOut })),
  by_special: v.array(
    v.object({ special_id: v.number(), title: v.string(), orders: v.number(), discounts: MoneyOut }),
  ),
});

export type SalesReport = v.InferOutput<typeof SalesReport>;

/** Orders count on the day that they were placed, unless cancelled, rejected or still waiting for staff. */
export const getSales = endpoint({ ...report, path: "/staff/stores/:store_id/sales", response: SalesReport });

/** One row for each order, whatever its status. */
export const exportOrders = endpoint({
  ...report,
  path: "/staff/stores/:store_id/orders.csv",
  download: true,
});

/** One row for each line of each order. */
export const exportOrderLines = endpoint({
  ...report,
  path: "/staff/stores/:store_id/order_lines.csv",
  download: true,
});

/** Who has agreed to marketing, or with `withdrawn=true` who has taken that back. */
export const exportConsents = endpoint({
  ...report,
  path: "/staff/stores/:store_id/consents.csv",
  query: v.object({ withdrawn: v.optional(v.literal("true")), ...everyStore }),
  download: true,
});
