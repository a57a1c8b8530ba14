import type { PublicStore } from "../../core/contract/stores.ts";
import type { DeliveryAddress, ReservationMode } from "../../core/model/fulfilment.ts";
import { isLineage, type Kind, type Lineage } from "../../core/model/kinds.ts";
import type { Sort } from "../../core/model/sorts.ts";
import { capitalized, formatList } from "../../core/words/formats.ts";
import { messages, t, translated } from "../../core/words/t.ts";

export { sizeLabel } from "../../core/rules/size-label.ts";

export type Category = Kind | Lineage | "sale";

const CATEGORY_LABELS: Record<Category, string> = messages({
  sale: "Specials",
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
  indica: "Indica",
  sativa: "Sativa",
  hybrid: "Hybrid",
  cbd: "CBD",
});

const MODE_LABELS: Record<ReservationMode, string> = messages({
  pickup: "In-store pickup",
  curbside: "Curbside pickup",
  delivery: "Delivery",
  kiosk: "Kiosk order",
});

export const SORT_LABELS: Record<Sort, string> = messages({
  recommended: "Recommended",
  name: "A-Z",
  price_asc: "Price low to high",
  price_desc: "Price high to low",
  thc_asc: "THC% low to high",
  thc_desc: "THC% high to low",
  rating: "Rating",
});

export function isCategory(text: string): text is Category {
  return Object.hasOwn(CATEGORY_LABELS, text);
}

export function categoryLabel(store: PublicStore, category: Category): string {
  const custom = isLineage(category) ? store.custom_lineage_labels : store.custom_product_type_labels;
  return translated(custom[category]) || CATEGORY_LABELS[category];
}

export function modeLabel(
  mode: ReservationMode,
  store?: Pick<PublicStore, "reservation_mode_labels">,
): string {
  return translated(store?.reservation_mode_labels[mode]) || MODE_LABELS[mode];
}

export function storeLine({ name, city }: Pick<PublicStore, "name" | "city">): string {
  return city ? `${name} · ${city}` : name;
}

export function addressLine(store: Pick<PublicStore, "address" | "city" | "state" | "zip">): string {
  return [store.address, store.city, [store.state, store.zip].filter(Boolean).join(" ")]
    .filter(Boolean)
    .join(", ");
}

export function deliveryLine(address: Omit<DeliveryAddress, "country_code" | "lat" | "lng">): string {
  const { street, street2, city, state_code, zipcode } = address;
  return [street, street2, city, `${state_code} ${zipcode}`].filter(Boolean).join(", ");
}

/** Some states forbid words such as "promo", so a store may choose its own. */
export function storeWord(store: PublicStore, key: string, usual: string): string {
  return translated(store.store_compliance_language_settings[key]) || usual;
}

export function saleLabel(store: PublicStore): string {
  return translated(store.custom_product_type_labels.sale) || t("On sale");
}

export function todaysSpecials(store: PublicStore): string {
  return capitalized(t("Today’s {specials}", { specials: storeWord(store, "specials", t("specials")) }));
}

/** "Delivery only". Empty when `modes` has every way that the store takes orders. */
export function onlyWords(store: PublicStore, modes: readonly ReservationMode[]): string {
  const offered = store.reservation_modes.filter((mode) => modes.includes(mode));
  if (offered.length === store.reservation_modes.length) return "";
  if (offered.length === 0) return t("In the store only");
  return t("{modes} only", {
    modes: formatList(
      offered.map((mode) => modeLabel(mode, store)),
      "disjunction",
    ),
  });
}
