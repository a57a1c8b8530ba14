import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { type Offer, ProductDetails } from "../../../core/model/product.ts";
import { WEIGHTS } from "../../../core/model/weights.ts";
import { storedImportedProduct } from "../../db/stored/imports.ts";
import type { OfferDraft } from "../drafts.ts";

/** A product as a file or the menu has it. */
export interface Version<O extends Offer = OfferDraft> {
  details: ProductDetails;
  offers: O[];
}

export interface PlannedOffer extends OfferDraft {
  /** The file does not count this stock, so the menu's own count stays. */
  keepsStock: boolean;
}

export interface Merged extends Version<PlannedOffer> {
  /** The fields in which an edit by staff wins over the file. */
  kept: string[];
}

type StatedDetails = Partial<ProductDetails> & Pick<ProductDetails, "name" | "kind" | "url_slug">;

/** Without what is empty, which is most of a product. The schema fills it in again. */
export function statedDetails(details: ProductDetails): StatedDetails {
  const stated: Record<string, unknown> = {};
  for (const name in details) {
    const value = details[name as keyof ProductDetails];
    if (Array.isArray(value) ? value.length > 0 : value !== null) stated[name] = value;
  }
  return stated as StatedDetails;
}

/** For `imported_products`. */
export function toSource({ details, offers }: Version<Offer>): string {
  return storedImportedProduct.write([
    statedDetails(details),
    offers.map((offer) => [
      offer.weight,
      offer.price,
      offer.stock ?? offer.jar ?? null,
      offer.max_cart_quantity,
      ...(offer.medical_price ? [offer.medical_price] : []),
    ]),
  ]);
}

export function fromSource(source: string): Version<Offer> {
  const [details, prices] = storedImportedProduct.read(source);
  return {
    details,
    offers: prices.map(([weight, price, stock, max_cart_quantity, medical_price]) => ({
      weight,
      price,
      stock,
      max_cart_quantity,
      medical_price,
    })),
  };
}

export function asInFile({ details, offers }: Version): Merged {
  return { details, offers: offers.map((offer) => ({ keepsStock: false, ...offer })), kept: [] };
}

/**
 * Stands for the last import of a product that staff made. The file takes over its prices, counts and the facts
 * that it states. Staff's words and pictures, their other facts and their other weights count as edits.
 */
export function adopted(stored: Version, file: Version): Version<Offer> {
  const blank: Record<string, unknown> = v.getDefaults(ProductDetails);
  const isStated = (details: Record<string, unknown>, field: string): boolean =>
    !isDeepStrictEqual(details[field], blank[field]);
  const taken = Object.entries(stored.details).filter(
    ([field]) =>
      !isStated(stored.details, field) ||
      (isStated(file.details, field) && !["description", "photos", "translations"].includes(field)),
  );
  // A price for each and prices by weight are two ways to sell the same thing.
  const offers = stored.offers.filter(({ weight }) =>
    file.offers.some((it) => it.weight === weight || [it.weight, weight].includes("each")),
  );
  return {
    details: { ...file.details, ...Object.fromEntries(taken) },
    offers: offers.map((offer) => ({ ...offer, stock: null, max_cart_quantity: null })),
  };
}

/** The file's product, but for whatever staff changed in `stored` since the file said `last`. */
export function mergeEdits(last: Version<Offer>, stored: Version, file: Version): Merged {
  const kept = new Set<string>();
  function pick<T, K extends keyof T & string>(field: K, before: T | undefined, now: T, next: T): T[K] {
    if (isDeepStrictEqual(now[field], next[field]) || isDeepStrictEqual(now[field], before?.[field]))
      return next[field];
    kept.add(field);
    return now[field];
  }

  const fields = Object.keys({ ...file.details, ...stored.details }) as (keyof ProductDetails)[];
  const details = Object.fromEntries(
    fields.map((field) => [field, pick(field, last.details, stored.details, file.details)]),
  ) as ProductDetails;

  const offers = WEIGHTS.flatMap((weight): PlannedOffer[] => {
    const at = <O extends Offer>(version: Version<O>): O | undefined =>
      version.offers.find((it) => it.weight === weight);
    const [before, now, next] = [at(last), at(stored), at(file)] as const;
    if (!now || !next) {
      const isEdited = Boolean(now) !== Boolean(before) && Boolean(now ?? next);
      if (isEdited) kept.add("weights");
      const offer = isEdited ? now : next;
      return offer ? [{ ...offer, keepsStock: isEdited }] : [];
    }
    const keepsStock = next.stock === null && next.jar === undefined && (before?.stock ?? null) === null;
    const price = pick<Offer, "price">("price", before, now, next);
    const medical_price = pick<Offer, "medical_price">("medical_price", before, now, next);
    const max_cart_quantity = pick<Offer, "max_cart_quantity">("max_cart_quantity", before, now, next);
    return [
      {
        ...next,
        price,
        medical_price,
        max_cart_quantity,
        stock: keepsStock ? now.stock : next.stock,
        jar: keepsStock ? now.jar : next.jar,
        keepsStock,
      },
    ];
  });
  return { details, offers: offers.length > 0 ? offers : asInFile(file).offers, kept: [...kept] };
}
