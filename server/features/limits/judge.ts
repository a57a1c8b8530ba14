import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import type { Store } from "../../../core/model/store.ts";
import { limitingStore } from "../../../core/places/limit-policy.ts";
import { type Buyer, type LimitUsage, limitReport } from "../../../core/rules/cart-limits.ts";
import { generousMeasure } from "../../../core/rules/limit-estimates.ts";
import { amountLabel, isOnlyReached, limitLabel } from "../../../core/rules/limit-words.ts";
import { ageInYears } from "../../../core/rules/store-time.ts";
import type { Keyring } from "../../db/encryption/keyring.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import type { Breach } from "../../db/stored/limits.ts";
import type { StaffFlag } from "../../db/stored/orders.ts";
import type { CartRow, Db, Tables } from "../../db/tables.ts";
import type { ReservationRow } from "../reservations/queries.ts";
import { placedBy, provenPerson } from "../reservations/same-person.ts";
import {
  dueAt,
  longestWindow,
  type OrderPurchase,
  ordersInWindow,
  type PricedLimitLine,
  purchasesOf,
} from "./purchases.ts";

export interface Judged {
  store: Store;
  order: ReservationRow;
  cart: Pick<CartRow, "user_id" | "device_id" | "kiosk_id">;
  lines: readonly PricedLimitLine[];
}

export const LIMIT_FLAGS: readonly StaffFlag["code"][] = ["unknown_amount", "check_residency"];

const ORDERS_NAMED = 5;

/** For staff alone: it counts every order whose details match, and estimates the amounts that are not known. */
export async function judgeLimits(
  db: Db,
  { store, order, cart, lines }: Judged,
): Promise<{ breaches: Breach[]; flags: StaffFlag[] }> {
  const limiting = limitingStore(store);
  const due = dueAt(order);
  const days = longestWindow(limiting, order.customer_type);
  const matching = await ordersInWindow(db, store.id, matchesDetails(keyringOf(db), order, cart), {
    days,
    from: due,
  });
  // A later order that is held must not in turn hold this one, or a stranger could stop it.
  const counted = matching.filter(({ id, limit_hold }) => id < order.id || (id > order.id && !limit_hold));
  const purchases = await purchasesOf(db, store, counted, due);

  const buyer: Buyer = {
    customerType: order.customer_type,
    nonResident: order.non_resident === 1,
    age: order.birth_date ? ageInYears(order.birth_date, due, store.time_zone_identifier) : null,
    purchases: purchases.map((it) => ({ ...it, lines: estimated(it.lines) })),
  };
  const report = limitReport(limiting, buyer, estimated(lines));
  const stated = (): LimitUsage[] => limitReport(limiting, { ...buyer, purchases }, lines).overReports;
  const breaches = report.overReports.map((usage) => ({
    limit: `${usage.product_group_name}, ${limitLabel(usage)}`,
    amount: usage.normalized_total,
    message: breachMessage(usage, purchases, !stated().some(({ rule }) => rule === usage.rule)),
  }));

  const flags = report.unknown_products.map(
    (name): StaffFlag => ({
      code: "unknown_amount",
      message: `${name} has no recorded amount, so the purchase limit was checked with an estimate.`,
    }),
  );
  const asVisitor = limitReport(limiting, { ...buyer, nonResident: true }, estimated(lines));
  if (asVisitor.overReports.length > breaches.length) {
    flags.push({
      code: "check_residency",
      message: "This is more than a non-resident may buy. Check that the ID is from this state.",
    });
  }
  return { breaches, flags };
}

function estimated(lines: readonly PricedLimitLine[]): PricedLimitLine[] {
  return lines.map((line) => ({ ...line, gauge: generousMeasure(line.price) }));
}

/** Contact details are easy to vary, so what the ID or the medical card says is matched too. */
function matchesDetails(keys: Keyring, order: ReservationRow, cart: Judged["cart"]): Expression<SqlBool> {
  const { email, phone, birth_date, mmj_id_number } = order;
  const row = expressionBuilder<Tables, "reservations">();
  const hasSame = (name: "first_name" | "last_name"): Expression<SqlBool> =>
    row(row.fn("lower", [name]), "=", row.fn("lower", [row.val(order[name])]));
  const marks = [placedBy({ ...provenPerson(cart), email, phone })];
  if (birth_date)
    marks.push(row.and([row("birth_date", "=", birth_date), hasSame("first_name"), hasSame("last_name")]));
  if (mmj_id_number) marks.push(row("mmj_id_number", "in", keys.everySealing(keys.open(mmj_id_number))));
  return row.or(marks);
}

function breachMessage(usage: LimitUsage, purchases: OrderPurchase[], isByEstimate: boolean): string {
  const { product_group_name: group, limit_unit: unit, earlier_total: earlier } = usage;
  const ids = purchases
    .filter((it) => Math.abs(it.daysAway) < (usage.window_days ?? 0))
    .map(({ id }) => `#${id}`);
  const named = `${ids.slice(0, ORDERS_NAMED).join(", ")}${ids.length > ORDERS_NAMED ? " and more" : ""}`;
  return [
    `${group} limit: ${limitLabel(usage)}.`,
    `This order has ${amountLabel(usage.limit_unit_total, unit)}.`,
    earlier > 0 && `Other orders with the same details (${named}) have ${amountLabel(earlier, unit)}.`,
    isOnlyReached(usage) && "Reaching it allows no other cannabis.",
    isByEstimate && "That is a high estimate, as some products have no recorded amount.",
  ]
    .filter(Boolean)
    .join(" ");
}
