import type { Brand } from "valibot";
import { formatNumber } from "../words/formats.ts";

/** Money inside the system: always a whole number. */
export type Cents = number;

/** Money on the wire. The brand stops cents from being shown as dollars. */
export type Dollars = number & Brand<"Dollars">;

export function toDollars(cents: Cents): Dollars {
  return (cents / 100) as Dollars;
}

export function toCents(dollars: number): Cents {
  return roundCents(dollars * 100);
}

/** Rounds half up. The nudge keeps float noise such as 100.49999999999999 from rounding down. */
function roundCents(amount: number): Cents {
  return Math.round(amount + Math.abs(amount) * 4e-15);
}

export function percentOf(amount: Cents, percent: number): Cents {
  return roundCents((amount * percent) / 100);
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** US and Canadian stores both write their own currency with a plain dollar sign. */
const DOLLARS = { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" } as const;

export function formatMoney(amount: Dollars): string {
  // A difference of dollars can land just below zero, which would read "-$0.00".
  return formatNumber(Number(amount.toFixed(2)) || 0, DOLLARS);
}

/** "$5" or "$5.50". */
export function shortMoney(dollars: number): string {
  return formatNumber(dollars, { ...DOLLARS, minimumFractionDigits: Number.isInteger(dollars) ? 0 : 2 });
}

export const CURRENCIES = ["USD", "CAD"] as const;

export type Currency = (typeof CURRENCIES)[number];
