import { stringify } from "csv-stringify/sync";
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
import { addressLine, lineLabel, phoneLabel } from "../reservations/order-words.ts";
import { type OrderWithLines, ordersIn, type Period } from "./period.ts";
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

// A spreadsheet would run a cell that starts like a formula. The mark at the start tells Excel it is UTF-8.
const FORMAT = { escape_formulas: true, quoted_string: true, record_delimiter: "windows" } as const;

export async function* orderExport(db: Db, store: Store, period: Period): AsyncGenerator<string> {
  // Swedish writes "2026-06-10 13:30", which spreadsheets read as a time in any language.
  const clock = new Intl.DateTimeFormat("sv-SE", {
    timeZone: store.time_zone_identifier,
    dateStyle: "short",
    timeStyle: "short",
  });
  // A column for each tax of the period. They come last, so that the others keep their places.
  const names = (await summarise(db, store.id, period)).tax_names.map(({ name }) => name).sort();
  yield stringify([[...HEADER, ...names.map((name) => `tax: ${name}`)]], { ...FORMAT, bom: true });
  for await (const orders of ordersIn(db, store.id, period)) {
    const rows = orders.map((order) => {
      const totals = storedTotals.read(order.totals);
      return [...cells(order, totals, clock), ...names.map((name) => charged(totals.taxes, name))];
    });
    yield stringify(rows, FORMAT);
  }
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
