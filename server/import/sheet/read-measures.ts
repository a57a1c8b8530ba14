import type { SheetField } from "../../../core/model/import-mapping.ts";
import type { Kind } from "../../../core/model/kinds.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { SOLD_BY_WEIGHT } from "../menu/read-details.ts";
import type { Fields } from "../values/fields.ts";
import type { SheetRow } from "./cells.ts";
import { GRAMS_IN_A_SHOP_OUNCE, gramsInWords, readSize, type Size, tidy, tierOf, unitOf } from "./sizes.ts";

/** Below this, the milligrams in the name of a vape are a dose and not its weight. */
const LIGHTEST_FILL_MG = 250;
/** The share of THCA's weight that is left as THC after heating. */
const THCA_TO_THC = 0.877;
const DOSED: readonly Kind[] = ["edible", "tincture", "topical"];

export interface Measures {
  /** The tier that the row's one price is for. */
  weight: Weight;
  /** Size and potency, as fields of a JSON menu. */
  fields: Fields;
}

/** `fractions` is for a workbook whose cells show 25% and hold 0.25. */
export function readMeasures(row: SheetRow, kind: Kind, fractions: boolean): Measures {
  const stated = [sizeCell(row), ...row.all("option").map((cell) => cell.text)];
  const sizes = [...stated, row.text("name"), sizeInLink(row)].map(readSize);
  const count = sizes.find((size) => size.count)?.count ?? row.number(row.text("pack_count"));
  const pack = count && count > 1 ? `${count}pk` : "";
  const named = sizes.at(-2) ?? {};

  if (SOLD_BY_WEIGHT.includes(kind)) {
    // A size column may hold the weight of one piece, where the name has "3x0.5g".
    const grams =
      (pack ? named.grams : undefined) ??
      sizes.map((size) => gramsOf(size, kind)).find(Boolean) ??
      wordedGrams(row, stated, kind);
    const tier = grams && !pack && kind !== "pre-roll" ? tierOf(grams) : undefined;
    const size = tier ? {} : { amount: joined(pack, grams && `${grams}g`), net_weight_grams: grams };
    return { weight: tier ?? "each", fields: { ...size, ...percentages(row, fractions) } };
  }

  if (!DOSED.includes(kind)) return { weight: "each", fields: {} };
  const bulk = sizes.map(({ bulk, grams }) => bulk ?? (grams && { value: grams, unit: "g" })).find(Boolean);
  const labelled = named.mg ?? sizes.find((size) => size.mg)?.mg;
  const cbd = potency(row, "cbd");
  const fields = {
    amount:
      joined(pack, labelled && `${labelled}mg`) ??
      (bulk ? `${bulk.value}${bulk.unit.replace("_", " ")}` : undefined),
    dosage: dosage(row, sizes, labelled),
    ...(bulk && { quantity_value: bulk.value, quantity_units: bulk.unit }),
    ...(cbd?.unit === "mg" && { lab_results: [{ compound_name: "CBD", value: cbd.value, unit: "mg" }] }),
  };
  return { weight: "each", fields };
}

export function holdsFractions(rows: readonly SheetRow[]): boolean {
  const values = rows.flatMap((row) => [potency(row, "total_thc") ?? potency(row, "thc") ?? []].flat());
  const isWritten = (row: SheetRow): boolean => row.text("thc").includes("%") || row.text("thca") !== "";
  const percents = values.filter(
    ({ unit, value }) => unit !== "mg" && !(Number.isInteger(value) && value % 5 === 0),
  );
  return (
    percents.some(({ value }) => value > 0.1) &&
    percents.every(({ value }) => value < 1) &&
    !rows.some((row) => isWritten(row) || row.text("potency_unit") !== "")
  );
}

/** A bare number takes its unit from the unit column or the header, and failing those is grams. */
function sizeCell(row: SheetRow): string {
  const text = row.text("size");
  const number = row.number(text);
  if (number === undefined) return text;
  const inHeader = /\b(mg|ml|oz|g|grams)\b/i.exec(row.header("size"))?.[1];
  const unit = row.text("size_unit") || inHeader;
  if (unit) return unitOf(unit) ? `${tidy(number)} ${unit}` : "";
  return number <= 2 * GRAMS_IN_A_SHOP_OUNCE && !/amount|volume/i.test(row.header("size"))
    ? `${tidy(number)}g`
    : "";
}

/** A menu copied from a website may have its sizes only in addresses such as /night-ferry-3-5g-120. */
function sizeInLink(row: SheetRow): string {
  const link = row.text("link").toLowerCase().split("?")[0] ?? "";
  const slug = link && slugify(row.text("name"));
  const at = slug ? link.lastIndexOf(`${slug}-`) : -1;
  if (at < 0) return "";
  return link
    .slice(at + slug.length)
    .replace(/(\d)-(\d+m?g)/, "$1.$2")
    .replaceAll("-", " ");
}

function gramsOf({ grams, bulk, mg }: Size, kind: Kind): number | undefined {
  if (grams) return grams;
  if (bulk?.unit === "oz") return tidy(bulk.value * GRAMS_IN_A_SHOP_OUNCE);
  return mg && mg >= LIGHTEST_FILL_MG && (kind === "vape" || kind === "extract") ? mg / 1000 : undefined;
}

function wordedGrams(row: SheetRow, stated: readonly string[], kind: Kind): number | undefined {
  const texts = [...stated, row.text("name"), ...row.all("category").map((cell) => cell.text)];
  const grams = texts.map((text) => readSize(text).grams ?? gramsInWords(text)).find(Boolean);
  // "Half" of anything but flower is not 14 g.
  return grams && (kind === "flower" || grams < 7) ? grams : undefined;
}

interface Potency {
  value: number;
  unit: "%" | "mg" | undefined;
}

/** Of a range, the lower end. */
function potency(row: SheetRow, field: SheetField): Potency | undefined {
  const text = row.text(field);
  const value = row.number(/^[~>]?\s?(\d[\d.,]*|\.\d+)/.exec(text)?.[1] ?? "");
  if (!value) return undefined;
  const unit = [text, row.text("potency_unit"), row.header(field)]
    .map((it) => /%|percent|mg\/g|mg|milligram/i.exec(it)?.[0].toLowerCase())
    .find(Boolean);
  if (unit === "mg/g") return { value: tidy(value / 10), unit: "%" };
  return { value, unit: unit === undefined ? undefined : unit.startsWith("m") ? "mg" : "%" };
}

function percentages(row: SheetRow, fractions: boolean): Fields {
  const percent = (field: SheetField): number | undefined => {
    const { value, unit } = potency(row, field) ?? {};
    if (!value || unit === "mg" || value > 100) return undefined;
    return fractions && value < 1 ? tidy(value * 100) : value;
  };
  const [thc, thca] = [percent("thc"), percent("thca")];
  const heated = thca && thca > (thc ?? 0) ? Number(((thc ?? 0) + thca * THCA_TO_THC).toFixed(2)) : thc;
  return { percent_thc: percent("total_thc") ?? heated, percent_thca: thca, percent_cbd: percent("cbd") };
}

function dosage(row: SheetRow, sizes: readonly Size[], labelled: number | undefined): number | undefined {
  const tested = (["thc_mg", "total_thc", "thc"] as const)
    .map((field) => potency(row, field))
    .find((it) => it && it.unit !== "%")?.value;
  if (tested === undefined || labelled === undefined) return tested ?? labelled;
  // Limits count the pack, and a column often gives one piece of it.
  const isOnePiece = sizes.some(
    ({ mgEach, count }) => tested === mgEach || tested * (count ?? 1) === labelled,
  );
  return isOnePiece ? labelled : tested;
}

function joined(...parts: (string | number | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(" ") || undefined;
}
