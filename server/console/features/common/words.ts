import type { ReservationMode } from "../../../../core/model/fulfilment.ts";
import type { Kind, Lineage } from "../../../../core/model/kinds.ts";
import { type Dollars, formatMoney } from "../../../../core/model/money.ts";
import { WEIGHT_TIERS, WEIGHTS, type Weight } from "../../../../core/model/weights.ts";
import type { Options } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";

export const KIND_NAMES: Record<Kind, string> = {
  flower: "Flower",
  "pre-roll": "Pre-rolls",
  vape: "Vapes",
  edible: "Edibles",
  extract: "Extracts",
  tincture: "Tinctures",
  topical: "Topicals",
  gear: "Gear",
  merch: "Merch",
  grow: "Grow",
};

export const LINEAGE_NAMES: Record<Lineage, string> = {
  indica: "Indica",
  sativa: "Sativa",
  hybrid: "Hybrid",
  cbd: "CBD",
};

export const MODE_NAMES: Record<ReservationMode, string> = {
  pickup: "Pickup",
  curbside: "Curbside",
  delivery: "Delivery",
  kiosk: "Kiosk",
};

export function optionsOf<Key extends string>(names: Record<Key, string>): Options<Key> {
  return Object.entries<string>(names).map(([value, label]) => ({ value: value as Key, label }));
}

/** The options, after one that stands for null. */
export function optionsOr<Key extends string>(none: string, names: Record<Key, string>): Options<Key | null> {
  return [{ value: null, label: none }, ...optionsOf(names)];
}

export function weightName(weight: Weight): string {
  return weight === "each" ? "Each" : WEIGHT_TIERS[weight].label.toLowerCase();
}

export const WEIGHT_OPTIONS: Options<Weight> = WEIGHTS.map((value) => ({ value, label: weightName(value) }));

export function priceLine({ weight, price }: { weight: Weight; price: Dollars }): string {
  return weight === "each" ? formatMoney(price) : `${formatMoney(price)} for ${weightName(weight)}`;
}

export function duration(minutes: number): string {
  if (minutes % 1440 === 0) return plural(minutes / 1440, "day");
  return minutes % 60 === 0 ? plural(minutes / 60, "hour") : plural(minutes, "minute");
}

export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}
