import { sum } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { unitsFromJar } from "../../../core/rules/quantity.ts";
import { type Fields, spelling } from "../values/fields.ts";
import type { SheetOffer } from "./read-prices.ts";
import type { Lot } from "./read-row.ts";

interface Shelf {
  offer: SheetOffer;
  lot: Lot;
}

/** The rows of one product. */
export interface Group {
  lots: Lot[];
  /** The first that states a lineage, if one does. */
  lineal: Lot;
  shelves: Map<Weight, Shelf>;
}

/** More than this many prices for one name and weight is not a menu, and comparing them takes long. */
const MAX_NAMESAKES = 50;

/**
 * Sorts rows that have one name into products. Packages of one weight add up their stock, and other weights
 * join them. A second price for a weight, under another SKU or none, is another product, as is another lineage.
 */
export function groupLots(
  namesakes: readonly Lot[],
  note: { warn: (lot: Lot, reason: string) => void; skip: (lot: Lot, reason: string) => void },
): Group[] {
  const groups: Group[] = [];
  // Cheapest first, so that the order of the rows does not decide which product is which.
  const priceOf = (lot: Lot): number => lot.offers[0]?.price ?? 0;
  for (const lot of namesakes.toSorted((a, b) => priceOf(a) - priceOf(b))) {
    let group = groups.find(
      (it) =>
        areOneSort(it.lineal, lot) &&
        lot.offers.every((offer) => fits(it.shelves.get(offer.weight), offer, lot)),
    );
    if (!group && groups.length === MAX_NAMESAKES) {
      note.skip(lot, `Over ${MAX_NAMESAKES} rows have this name and size at different prices.`);
      continue;
    }
    if (!group) {
      if (groups.some((it) => areOneSort(it.lineal, lot)))
        note.warn(lot, "Another row has the same name and size at another price, so they are two products.");
      group = { lots: [], lineal: lot, shelves: new Map() };
      groups.push(group);
    }
    group.lots.push(lot);
    if (!group.lineal.fields.category) group.lineal = lot;
    for (const offer of lot.offers) {
      const earlier = group.shelves.get(offer.weight);
      if (earlier && earlier.offer.price !== offer.price) {
        note.warn(lot, "Another row has the same SKU at a lower price. The higher one is used.");
      }
      group.shelves.set(offer.weight, earlier ? together(earlier, { offer, lot }) : { offer, lot });
    }
  }
  return groups;
}

/** Namesakes of several varieties have theirs added to their names, unless an id or one SKU makes them one product. */
export function nameVarieties(namesakes: readonly Lot[]): void {
  const varieties = new Set(namesakes.flatMap(({ variety }) => spelling(variety) || []));
  const isOne = namesakes.every(({ fields, sku }) => fields.product_id || (sku && sku === namesakes[0]?.sku));
  for (const lot of namesakes) {
    if (isOne || varieties.size < 2) lot.variety = "";
    else if (lot.variety) {
      const translations = Object.values((lot.fields.translations ?? {}) as Record<string, Fields>);
      for (const texts of [lot.fields, ...translations]) texts.name &&= `${texts.name} - ${lot.variety}`;
    }
  }
}

/** For patients only or not, and of one variety and lineage, unless the file's own id outweighs that. */
export function areOneSort(
  { fields: one, variety }: Lot,
  { fields: other, variety: otherVariety }: Lot,
): boolean {
  if (one.medical_only !== other.medical_only || spelling(variety) !== spelling(otherVariety)) return false;
  return Boolean(one.product_id) || !one.category || !other.category || one.category === other.category;
}

function fits(shelf: Shelf | undefined, offer: SheetOffer, lot: Lot): boolean {
  if (!shelf || shelf.offer.price === offer.price) return true;
  return Boolean(lot.fields.product_id) || (lot.sku !== "" && lot.sku === shelf.lot.sku);
}

function together(earlier: Shelf, later: Shelf): Shelf {
  const counts = [earlier, later].flatMap(({ offer }) => offer.stock ?? []);
  const total = sum(counts);
  // An empty package does not sell out one that is not counted.
  const stock = counts.length === 2 || total > 0 ? total : undefined;
  const jars = [earlier, later].flatMap(({ offer }) => offer.grams ?? []);
  const grams = jars.length === 2 || sum(jars) > 0 ? sum(jars) : undefined;
  // Orders name this SKU to the till, so it should be the one that is in stock.
  const amountOf = ({ offer }: Shelf): number => offer.stock ?? offer.grams ?? 0;
  const isLater = !earlier.lot.sku || (later.lot.sku !== "" && amountOf(later) > amountOf(earlier));
  return { offer: { ...later.offer, stock, grams }, lot: isLater ? later.lot : earlier.lot };
}

/** Weights that state the same grams share one jar. Different figures are of packs, and each weight has its own. */
function stockFields(offers: readonly SheetOffer[]): Fields {
  const jars = new Set(offers.flatMap(({ grams, stock }) => (stock === undefined ? (grams ?? []) : [])));
  const fields: Fields = jars.size === 1 ? { grams_in_stock: [...jars][0] } : {};
  for (const { weight, stock, grams } of offers) {
    if (stock !== undefined) fields[`inventory_${weight}`] = stock;
    else if (grams !== undefined && jars.size > 1)
      fields[`inventory_${weight}`] = unitsFromJar(grams, weight);
  }
  return fields;
}

/** A group as one row of a JSON menu. The first row that states a detail gives it. */
export function menuRow({ lots, shelves }: Group): Fields {
  const fields: Fields = {};
  for (const lot of lots.toSorted((a, b) => a.row.source.row - b.row.source.row)) {
    for (const [name, value] of Object.entries(lot.fields)) {
      if (Array.isArray(value) ? value.some(Boolean) : value) fields[name] ??= value;
    }
  }
  for (const [weight, { offer }] of shelves) {
    fields[`price_${weight}`] = offer.price;
    if (offer.medicalPrice) fields[`medical_price_${weight}`] = offer.medicalPrice;
    if (offer.salePrice) fields[`discounted_price_${weight}`] = offer.salePrice;
  }
  Object.assign(fields, stockFields([...shelves.values()].map(({ offer }) => offer)));
  const perWeight = (read: (lot: Lot) => Fields | false): Fields[] =>
    [...shelves].flatMap(([price_id, { lot }]) => {
      const entry = read(lot);
      return entry ? { price_id, ...entry } : [];
    });
  fields.skus = perWeight(({ sku }) => sku !== "" && { sku });
  fields.inventories = perWeight(
    ({ equivalency, offers }) => equivalency !== undefined && offers.length === 1 && { equivalency },
  );
  if (new Set([...shelves.values()].map(({ lot }) => lot.fields.percent_thc)).size > 1) {
    fields.inventory_potencies = perWeight((lot) => ({
      thc: lot.fields.percent_thc,
      cbd: lot.fields.percent_cbd,
    }));
  }
  return fields;
}
