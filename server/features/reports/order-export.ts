import { sum, toDollars } from "../../../core/model/money.ts";
import type { Store } from "../../../core/model/store.ts";
import {
  type ChargedTotals,
  storedAddress,
  storedAttribution,
  storedLine,
  storedTotals,
} from "../../db/stored/orders.ts";
import type { Db } from "../../db/tables.ts";
import { addressLine, lineLabel, packSize, phoneLabel } from "../reservations/order-words.ts";
import { type Cell, csvHeader, csvRows, sheetClock } from "./csv.ts";
import { type OrderWithLines, ordersIn, type Period, periodIn } from "./period.ts";
import { summarise } from "./summaries.ts";

const CONTACT = ["first_name", "last_name", "email"] as const;
const AMOUNTS = [
  "item_total",
  "discount_total",
  "reward_total",
  "service_fee",
  "delivery_fee",
  "store_tax",
  "sales_tax",
  "tip_amount",
  "rounding_amount",
  "total",
] as const;
const CAMPAIGN = ["utm_source", "utm_medium", "utm_campaign", "referrer"];
const HEADER = [
  "order",
  "placed",
  "status",
  "status_reason",
  "mode",
  "slot_from",
  "slot_to",
  ...CONTACT,
  "phone",
  "delivery_address",
  "items",
  ...AMOUNTS,
  "payment_method",
  "note",
  ...CAMPAIGN,
  "items_with_pack_sizes",
  "refunded",
];

const LINE_HEADER = [
  "store",
  "order",
  "placed",
  "status",
  "mode",
  "customer_type",
  "product_id",
  "name",
  "brand",
  "category",
  "size",
  "count",
  "unit_price",
  "list_total",
  "total",
  "special",
  "refunded",
];

type Stores = [Store, ...Store[]];

async function* rowsOf(
  db: Db,
  stores: Stores,
  period: Period,
  rowsFor: (order: OrderWithLines, store: Store, clock: Intl.DateTimeFormat) => Cell[][],
): AsyncGenerator<string> {
  for (const store of stores) {
    const clock = sheetClock(store.time_zone_identifier);
    for await (const orders of ordersIn(db, store.id, await periodIn(store, stores[0], period)))
      yield csvRows(orders.flatMap((order) => rowsFor(order, store, clock)));
  }
}

export async function* orderExport(db: Db, stores: Stores, period: Period): AsyncGenerator<string> {
  // A column for each tax of the period, and for a chain's store. They come last, so that the others keep their places.
  const taxes = new Set<string>();
  for (const store of stores)
    for (const { name } of (await summarise(db, store.id, await periodIn(store, stores[0], period)))
      .tax_names)
      taxes.add(name);
  const names = [...taxes].sort();
  const ifChain = (text: string): string[] => (stores.length > 1 ? [text] : []);
  yield csvHeader([...HEADER, ...names.map((name) => `tax: ${name}`), ...ifChain("store")]);
  yield* rowsOf(db, stores, period, (order, store, clock) => {
    const totals = storedTotals.read(order.totals);
    return [
      [
        ...cells(order, totals, clock),
        ...names.map((name) => charged(totals.taxes, name)),
        ...ifChain(store.name),
      ],
    ];
  });
}

export async function* lineExport(db: Db, stores: Stores, period: Period): AsyncGenerator<string> {
  yield csvHeader(LINE_HEADER);
  yield* rowsOf(db, stores, period, (order, store, clock) =>
    order.lines.map(({ product_id, count, total, details }) => {
      const line = storedLine.read(details);
      return [
        ...[
          store.name,
          order.id,
          clock.format(order.created_at),
          order.status,
          order.reservation_mode,
          order.customer_type,
        ],
        ...[product_id, line.name, line.brand, line.kind, packSize(line), count],
        ...[line.unit_price, line.item_total, total].map(toDollars),
        line.special_title,
        order.refunded_at && clock.format(order.refunded_at),
      ];
    }),
  );
}

function charged(taxes: ChargedTotals["taxes"], name: string): number {
  return toDollars(sum(taxes.filter((tax) => tax.name === name).map((tax) => tax.amount)));
}

function cells(
  order: OrderWithLines,
  totals: ChargedTotals,
  clock: Intl.DateTimeFormat,
): (string | number | null)[] {
  const lines = order.lines.map((line) => storedLine.read(line.details));
  const attribution = storedAttribution.read(order.attribution);
  return [
    order.id,
    clock.format(order.created_at),
    order.status,
    order.status_reason,
    order.reservation_mode,
    clock.format(order.slot_from),
    clock.format(order.slot_to),
    ...CONTACT.map((field) => order[field]),
    phoneLabel(order.phone),
    order.delivery_address && addressLine(storedAddress.read(order.delivery_address)),
    // Programs read this column, so it names price tiers alone.
    lines.map((line) => lineLabel({ ...line, amount: null })).join(", "),
    ...AMOUNTS.map((field) => toDollars(totals[field])),
    order.payment_method,
    order.message,
    ...CAMPAIGN.map((field) => attribution[field] ?? null),
    lines.map(lineLabel).join(", "),
    order.refunded_at && clock.format(order.refunded_at),
  ];
}
