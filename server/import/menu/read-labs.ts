import type { ProductDetails } from "../../../core/model/product.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { isTerpeneName } from "../../../core/rules/terpenes.ts";
import { entriesOf, type Fields, fieldsOf } from "../values/fields.ts";
import { toNumber } from "../values/numbers.ts";
import { findWeight } from "./names.ts";

/** Exports write 0 for a measure that they do not have. */
export function unlessZero(value: unknown, unit?: RegExp): unknown {
  const number = toNumber(value, unit);
  return number === 0 ? undefined : number;
}

/** Potencies and lab results in the model's shape. Those that name no weight are for `weight`. */
export function readLabs(fields: Fields, weight: Weight): Fields {
  const weightOf = ({ price_id = weight }: Fields): unknown => findWeight(price_id) ?? price_id;
  const sheets = entriesOf(fields.lab_results).map(fieldsOf);
  const isOneSheet = sheets.some((entry) => entry.compound_name !== undefined);
  return {
    inventory_potencies: entriesOf(fields.inventory_potencies)
      .map(fieldsOf)
      .map((potency) => ({
        price_id: weightOf(potency),
        thc: unlessZero(potency.thc_potency ?? potency.thc),
        cbd: unlessZero(potency.cbd_potency ?? potency.cbd),
        tac: unlessZero(potency.tac_potency ?? potency.tac),
      })),
    lab_results: (isOneSheet ? [{ lab_results: sheets }] : sheets).map((sheet) => ({
      price_id: weightOf(sheet),
      lab_results: entriesOf(sheet.lab_results)
        .map(fieldsOf)
        .filter((result) => result.value !== undefined)
        .map((result) => ({ unit: "%", ...result })),
    })),
  };
}

/** The terpenes that the lab found, most plentiful first. */
export function terpenesIn(sheets: ProductDetails["lab_results"]): string[] {
  const found = sheets
    .flatMap((sheet) => sheet.lab_results)
    .filter((result) => result.value > 0 && isTerpeneName(result.compound_name))
    .sort((a, b) => b.value - a.value);
  return [...new Set(found.map((result) => result.compound_name))];
}
