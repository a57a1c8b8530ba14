import { CUSTOMER_TYPES } from "../../core/model/customer-type.ts";
import { balanceLine, type NoteGroup, placesLine, ungrouped } from "../../core/model/import-balance.ts";
import { formatMoney, toDollars } from "../../core/model/money.ts";
import type { Store } from "../../core/model/store.ts";
import { WEIGHT_TIERS } from "../../core/model/weights.ts";
import { wallClock } from "../../core/pricing/schedule.ts";
import { isInForce } from "../../core/pricing/taxes/coverage.ts";
import { chargesSomething, taxesOf } from "../../core/pricing/taxes/store-taxes.ts";
import { embedSnippet } from "../../core/rules/snippet.ts";
import { rateLabel, taxLabel } from "../../core/rules/tax-label.ts";
import { groupLine } from "./ledger.ts";
import type { ProductChange } from "./menu/changes.ts";
import type { ImportResult } from "./run.ts";
import { storeWarnings } from "./store/store-warnings.ts";

const MAX_NOTES_SHOWN = 100;
const MAX_CHANGES_SHOWN = 20;
const DEFAULT_SERVER = "http://127.0.0.1:4300";

/** What an import did and what to do next, in lines for a shop owner. */
export function report(result: ImportResult, dryRun: boolean): string[] {
  const warnings = warningLines(result);
  return [
    ...(result.subject === "store" ? storeSummary(result, dryRun) : menuSummary(result, dryRun)),
    ...(dryRun ? changeLines(result.changes) : []),
    ...(warnings.length > 0 ? ["", ...warnings] : []),
    "",
    ...(dryRun ? ["Nothing was changed. Run it again without --dry-run to import."] : nextSteps(result)),
  ];
}

export function warningLines({ subject, store, warnings, balance }: ImportResult): string[] {
  const ofRows = noteLines(balance?.warnings ?? ungrouped(warnings));
  const lines = subject === "store" ? storeWarnings(store) : [...(balance?.doubts ?? []), ...ofRows];
  return lines.map((line) => `Warning: ${line}`);
}

export function balanceLines({ balance }: ImportResult): string[] {
  if (!balance) return [];
  const { fates, unread, headings_and_totals: passed } = balance;
  const first = passed.slice(0, MAX_CHANGES_SHOWN);
  return [
    balanceLine(balance),
    ...(passed.length > 1
      ? [`Headings and totals: rows ${placesLine(first, fates.headings + fates.totals)}`]
      : []),
    ...(unread.length > 0 ? [`Not read: ${unread.join(", ")}`] : []),
  ];
}

function storeSummary({ store, created, updated }: ImportResult, dryRun: boolean): string[] {
  const change = `${dryRun ? "would be" : "was"} ${created ? "created" : "updated"}`;
  return [
    `${storeName(store)} ${created || updated ? change : "is unchanged"}.`,
    `Time zone: ${store.time_zone_identifier}. Tax: ${taxSummary(store)}.`,
  ];
}

/** Shown because a rate below 1 is read as a fraction. */
function taxSummary(store: Store): string {
  const { date } = wallClock(Date.now(), store.time_zone_identifier);
  const rates = taxesOf(store)
    .filter(
      (tax) =>
        chargesSomething(tax) &&
        CUSTOMER_TYPES.some((customerType) => isInForce(tax, { customerType, date })),
    )
    .map((tax) => `${rateLabel(tax)} ${tax.name === "Sales tax" ? "sales tax" : taxLabel(tax)}`);
  return [...new Set(rates)].join(", ") || (store.tax_included ? "included in prices" : "none");
}

function menuSummary(result: ImportResult, dryRun: boolean): string[] {
  const { store, created, updated, unchanged, skipped, hidden, editsKept, balance } = result;
  const counts = `${count(created, result.subject === "specials" ? "special" : "product")} created, ${updated} updated, ${unchanged} unchanged`;
  return [
    `${storeName(store)}${dryRun ? " would have" : ":"} ${counts}.`,
    ...(hidden > 0 ? [`Taken off the menu: ${count(hidden, "product")} of those updated.`] : []),
    ...(editsKept > 0 ? [`Edits by staff kept over the file: ${count(editsKept, "product")}.`] : []),
    ...balanceLines(result),
    ...(skipped.length > 0 ? [`${count(skipped.length, "row")} skipped:`] : []),
    ...noteLines(balance?.skips ?? ungrouped(skipped)).map((it) => `  ${it}`),
  ];
}

function nextSteps({ subject, store, skipped }: ImportResult): string[] {
  if (subject !== "store") {
    return [
      ...(skipped.length > 0 ? ["To add a skipped row, correct it and import the file again."] : []),
      "A running server shows the menu at once. To start one: coldframe serve",
    ];
  }
  return [
    "Next:",
    `1. Import the menu: coldframe import menu.csv --store ${store.id}`,
    "2. Start the server: coldframe serve",
    `3. Paste this into your site, with your server's public address in place of ${DEFAULT_SERVER}:`,
    embedSnippet(DEFAULT_SERVER, "store", store.id).replace(/^/gm, "   "),
  ];
}

function changeLines(changes: readonly ProductChange[]): string[] {
  const lines = changes.slice(0, MAX_CHANGES_SHOWN).map(({ change, name, kind, amount, offers, changed }) => {
    const prices = offers.map(({ weight, price, stock, jar, has_sale }) => {
      const count = jar === undefined ? stock : `${jar} g shared`;
      const size = weight === "each" ? (amount ?? "each") : WEIGHT_TIERS[weight].label;
      return `${size} ${formatMoney(toDollars(price))}${has_sale ? " with a sale" : ""}${count === null ? "" : ` (${count} in stock)`}`;
    });
    return `  ${change} ${name} [${kind}]: ${prices.join(", ")}${changed.length > 0 ? `; new ${changed.join(", ")}` : ""}`;
  });
  return lines.length > 0
    ? ["", changes.length > lines.length ? "The first changes:" : "Changes:", ...lines]
    : [];
}

function noteLines(groups: readonly NoteGroup[]): string[] {
  const lines = groups
    .slice(0, MAX_NOTES_SHOWN)
    .map((it) => groupLine(it) + (it.count > 1 ? ` Rows ${placesLine(it.first, it.count)}.` : ""));
  return groups.length > lines.length ? [...lines, "There are more, for other reasons."] : lines;
}

function storeName(store: Store): string {
  return `Store ${store.id} (${store.name})`;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
