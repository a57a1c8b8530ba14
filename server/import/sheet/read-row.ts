import { decodeHTML } from "entities";
import type { SheetField } from "../../../core/model/import-mapping.ts";
import type { Kind, Lineage } from "../../../core/model/kinds.ts";
import { WEIGHTS } from "../../../core/model/weights.ts";
import type { ProductDraft } from "../drafts.ts";
import { importKeyFrom } from "../menu/import-key.ts";
import { SOLD_BY_WEIGHT } from "../menu/read-details.ts";
import { BadValue, orReason, quote } from "../refusal.ts";
import { type Fields, spelling } from "../values/fields.ts";
import { kindOfName, lineageOf, narrowerKind, subtypeOf, tidySubtype } from "./categories.ts";
import { IN_EXPONENT_FORM, type SheetRow } from "./cells.ts";
import { yesOrNo } from "./flags.ts";
import type { Glossaries } from "./glossary.ts";
import { sizeInHeader } from "./headers.ts";
import { lineageMarkOf, plainName } from "./product-names.ts";
import { readMeasures } from "./read-measures.ts";
import { isPricedForPatientsOnly, readOffers, type SheetOffer } from "./read-prices.ts";
import { type Calendar, readSaleDates } from "./read-sale-dates.ts";
import { BARE_GRAMS, readSize, withoutSizes } from "./sizes.ts";
import { readTranslations } from "./translated-columns.ts";

/** A row in the terms of a JSON menu, before it joins the other rows of its product. */
export interface Lot {
  row: SheetRow;
  identity: ProductDraft["identity"];
  fields: Fields;
  offers: SheetOffer[];
  sku: string;
  /** Its strain, or which way a hybrid leans, where the name does not say. */
  variety: string;
  equivalency: number | undefined;
}

export interface RowContext {
  glossaries: Glossaries;
  /** The file is a workbook whose cells show 25% and hold 0.25. */
  fractions: boolean;
  /** Its sizes show 1/8 and hold 0.125. */
  ounces: boolean;
  /** It prices by the eighth or more in columns, as only a list of flower does. */
  hasFlowerColumns: boolean;
  usualBrand: (brand: string) => string;
  calendar: Calendar;
  warn: (reason: string) => void;
}

const LISTS = ["effects", "flavors", "terpenes", "ingredients", "allergens"] as const;
const FLOWER_PRICES = WEIGHTS.slice(WEIGHTS.indexOf("eighth_ounce")).map((it) => `price_${it}` as const);
const LONGEST_HTML = 100_000;

/** Why the shop does not sell this row online; null if it does. */
export function whyWithheld(row: SheetRow, { rooms }: Glossaries): string | null {
  const flag =
    row.all("not_for_sale").find(({ text }) => yesOrNo(text) === true) ??
    row.all("for_sale").find(({ text }) => yesOrNo(text) === false);
  const room = row.text("room");
  const sells = room === "" || rooms.read([room]);
  if (flag) return `${quote(flag.header)} is ${quote(flag.text)}.`;
  const title = row.source.sections.find((it) => yesOrNo(it) === false);
  if (title) return `It stands under ${quote(title)}.`;
  if (
    /\b((trade|vendor|employee) sample|not for (re)?sale|do not (sell|use))\b|^sample\b|\(sample\)/i.test(
      row.text("name"),
    )
  ) {
    return "Its name says that it is not for sale.";
  }
  return sells ? null : `Stock in ${quote(room)} is not for sale.`;
}

export function readLot(row: SheetRow, context: RowContext): Lot {
  const { glossaries, warn } = context;
  row.checkFit();
  if (row.text("name") === "") throw new BadValue("It has no name.");
  for (const { header, text } of [
    ...row.all("for_sale"),
    ...row.all("not_for_sale"),
    ...row.all("medical_only"),
  ]) {
    if (yesOrNo(text) === undefined)
      warn(`${quote(header)} is ${quote(text)}, which is neither yes nor no, so it was not heeded.`);
  }
  const kind = readKind(row, context);
  const measures = readMeasures(row, kind, context);
  const offers = readOffers(row, kind, measures, warn);
  dateSales(row, offers, context);
  const isByWeight = offers.some((offer) => offer.weight !== "each");
  const brand = context.usualBrand(row.text("brand"));
  const impliedSubtype = texts(row, "category", "name")
    .map((it) => subtypeOf(kind, it))
    .find(Boolean);
  const named = (name: string): string => nameOf(name, row, brand, kind);
  const fields: Fields = {
    product_id: row.text("product_id"),
    ...measures.fields,
    ...(isByWeight && { amount: undefined, net_weight_grams: undefined }),
    ...Object.fromEntries(
      LISTS.filter((field) => row.text(field)).map((field) => [field, row.text(field).split(/[,;|]/)]),
    ),
    name: named(row.text("name")),
    brand,
    kind,
    category: readLineage(row, glossaries),
    root_subtype: tidySubtype(row.text("subtype")) || impliedSubtype,
    description: plainDescription(row.text("description")),
    ...readTranslations(row, { name: named, description: plainDescription }, warn),
    ...readAttachments(row),
    medical_only: yesOrNo(row.text("medical_only")) || isPricedForPatientsOnly(row),
    max_cart_quantity: row.text("max_cart_quantity"),
  };
  const equivalency = row.number(row.text("equivalency")) || readSize(row.text("equivalency")).grams;
  // A spreadsheet rounds a long code to "8.1E+11", which is no longer the code.
  const sku = texts(row, "sku").find((code) => !IN_EXPONENT_FORM.test(code)) ?? "";
  return {
    row,
    identity: identityOf(fields, row.text("subtype") || impliedSubtype),
    fields,
    offers,
    sku,
    variety: varietyOf(row),
    equivalency,
  };
}

/** What a sheet with no prices can give too. */
export function readAttachments(row: SheetRow): {
  photos: string[];
  lab_result_urls: string[];
  batch: string;
} {
  const addresses = (field: SheetField): string[] => [
    ...new Set(texts(row, field).flatMap((it) => it.split(/[\s,;|]{1,5}(?=https?:)/i))),
  ];
  return { photos: addresses("photo"), lab_result_urls: addresses("lab_report"), batch: row.text("batch") };
}

/** `subtype` is in the file's own spelling, as stored keys have it. */
function identityOf(fields: Fields, subtype: string | undefined): ProductDraft["identity"] {
  const { product_id, kind, brand, name, amount } = fields as Record<string, string | undefined>;
  if (!product_id) return importKeyFrom([kind, brand, name, subtype, amount?.replace(/\s/g, "")]);
  return /^[1-9]\d{0,14}$/.test(product_id) ? Number(product_id) : JSON.stringify([product_id]);
}

/** A sale whose dates cannot be read might be over, so it is left out. */
function dateSales(row: SheetRow, offers: SheetOffer[], { calendar, warn }: RowContext): void {
  for (const offer of offers) {
    const problem =
      offer.salePrice && orReason(() => Object.assign(offer, { saleDates: readSaleDates(row, calendar) }));
    if (!problem) continue;
    warn(`${problem} The sale was left out.`);
    offer.salePrice = undefined;
  }
}

function readKind(row: SheetRow, { glossaries: { categories }, hasFlowerColumns }: RowContext): Kind {
  const { sections, tab } = row.source;
  const stated = texts(row, "category");
  const others = [...texts(row, "subtype"), ...sections, tab ?? ""].filter((it) => categories.knows(it));
  const labels = [...stated, ...others, ...sections].filter((it) => categories.knows(it) || !lineageOf(it));
  const choice = categories.read(labels);
  if (choice === "skip")
    throw new BadValue(`The category ${quote(labels.find((it) => categories.knows(it)))} is not for sale.`);
  const kind =
    choice ??
    kindOfName(row.text("name")) ??
    (looksLikeFlower(row.whole, hasFlowerColumns) ? "flower" : undefined);
  if (kind) return narrowerKind(kind, texts(row, "subtype", "category"), row.text("name"));
  throw new BadValue(
    labels[0]
      ? `The category ${quote(labels[0])} is not known. Say which kind it is.`
      : "It has no category.",
  );
}

export function hasFlowerColumn(row: SheetRow): boolean {
  return (
    FLOWER_PRICES.some((field) => row.text(field)) ||
    row.all("price_sized").some(({ header }) => (readSize(sizeInHeader(header)).grams ?? 0) >= 3)
  );
}

/** Nothing else is commonly sold by the eighth, or filed under "Indica". */
function looksLikeFlower(row: SheetRow, hasFlowerColumns: boolean): boolean {
  const { grams = 0, count } = readSize(`${row.text("size")} ${row.text("name")}`);
  return (
    hasFlowerColumn(row) ||
    (hasFlowerColumns && texts(row, "price_gram", "price_two_gram").length > 0) ||
    (!count && [3.5, 7, 14, 28].includes(grams)) ||
    [...texts(row, "category"), ...row.source.sections].some((it) => /^(indica|sativa|hybrid)s?$/i.test(it))
  );
}

function readLineage(row: SheetRow, { lineages }: Glossaries): Lineage | undefined {
  const stated = lineages.read(texts(row, "lineage"));
  if (stated !== undefined) return stated ?? undefined;
  const name = row.text("name");
  const inName = lineageMarkOf(name) ?? /\b(indica|sativa|hybrid)\b/i.exec(name)?.[0] ?? "";
  return (
    [...texts(row, "category", "subtype"), ...row.source.sections, inName].map(lineageOf).find(Boolean) ??
    undefined
  );
}

function varietyOf(row: SheetRow): string {
  const strain = row.all("name").find(({ header }) => /strain|cultivar/i.test(header))?.text;
  if (strain && lineageOf(strain) !== null)
    return spelling(row.text("name")).includes(spelling(strain)) ? "" : strain;
  const [lean, other] = row.text("lineage").match(/indica|sativa/gi) ?? [];
  return lean && !other && lineageOf(row.text("lineage")) === "hybrid" ? `${tidySubtype(lean)} Hybrid` : "";
}

/** A variant that is not a size, such as a flavor or a shirt's "Large", is a product of its own. */
function nameOf(name: string, row: SheetRow, brand: string, kind: Kind): string {
  const isSized = kind !== "gear" && kind !== "merch";
  const size = isSized || row.number(row.text("size")) !== undefined ? [] : texts(row, "size");
  const variants = [...texts(row, "option"), ...size].filter((option) => {
    if (SOLD_BY_WEIGHT.includes(kind) && BARE_GRAMS.test(option)) return false;
    const rest = isSized ? withoutSizes(option, true) : option;
    const isRepeated =
      spelling(option).length > 2 ? spelling(name).includes(spelling(option)) : name.endsWith(` ${option}`);
    return /[\p{L}\d]/u.test(rest) && !isRepeated && !/^(default( title)?|each|regular)$/i.test(option);
  });
  const [first = ""] = variants;
  const parts = spelling(first).includes(spelling(name)) && first ? variants : [name, ...variants];
  return plainName(parts.join(" - "), brand, kind);
}

/** Web shops export descriptions as HTML, and the menu shows text. */
function plainDescription(text: string): string {
  if (!/<\/?[a-z][^<>]*>|&#?\w+;/i.test(text.slice(0, LONGEST_HTML))) return text;
  const lines = text
    .replace(/<(br|\/p|\/li|\/div|\/h\d)\b[^<>]*>|\\n/gi, "\n")
    .replace(/<\/?[a-z!][^<>]*>/gi, "");
  return decodeHTML(lines).replace(/\n{3,}/g, "\n\n");
}

function texts(row: SheetRow, ...fields: SheetField[]): string[] {
  return fields.flatMap((field) => row.all(field).map((cell) => cell.text));
}
