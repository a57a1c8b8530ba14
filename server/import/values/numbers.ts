import * as v from "valibot";
import { toCents } from "../../../core/model/money.ts";

const DECIMAL_POINT = /^[-+]?([1-9]\d{0,2}([,\s]\d{3})+|\d+|(?=\.\d))(\.\d*)?$/;
/** Tried second, so that "1,025" is over a thousand, as it is in US and Canadian English. */
const DECIMAL_COMMA = /^[-+]?([1-9]\d{0,2}([.\s]\d{3})+|\d+),(\d{1,2}|(?<=^0,)\d+)$/;

const CURRENCY = /^(US|CA?)?\$|^(USD|CAD)|(\$|USD|CAD)$/gi;
const LONGEST_NUMBER = 40;

/** A number written as text, with its `unit` or without. Anything else comes back as it is, to be refused. */
export function toNumber(value: unknown, unit: RegExp = /%$/): unknown {
  if (typeof value !== "string" || value.length > LONGEST_NUMBER) return value;
  const text = value.trim().replace(unit, "").trim();
  if (DECIMAL_POINT.test(text)) return Number(text.replace(/[,\s]/g, ""));
  if (DECIMAL_COMMA.test(text)) return Number(text.replace(/[.\s]/g, "").replace(",", "."));
  return value;
}

/** Dollars in a file, such as 25 or "$1,025.00", as cents. */
export const FileMoney = v.pipe(
  v.unknown(),
  v.transform((value) => toNumber(value, CURRENCY)),
  v.number("Must be an amount of dollars"),
  v.minValue(0),
  v.maxValue(10_000_000),
  v.transform(toCents),
);
