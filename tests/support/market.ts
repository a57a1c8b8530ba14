import { saveOperatorSettings } from "../../server/features/operator-settings/queries.ts";
import { aProduct, aStore, hours } from "./builders.ts";

const FOG = { name: "Harbor Fog", brand: "Fern", kind: "flower", category: "indica" };
const ALL_DAY = { pickup_hours: hours("00:00", "00:00"), allow_future_day_ordering: true };

/** Denver and Boulder are 24 miles apart. Toronto hides nothing but sells in another currency. */
export const MARKET = [
  {
    store: { id: 1, name: "Union Green", slug: "union-green", city: "Denver", state: "CO", zip: "80202" },
    more: {
      ...ALL_DAY,
      ...{ address: "1 Wynkoop St", lat: 39.753, long: -105.0 },
      ...{
        delivery: true,
        delivery_hours: hours("00:00", "00:00"),
        delivery_zipcodes: [{ zipcode: "80202" }],
      },
    },
    products: [
      aProduct({ id: 1, ...FOG, offers: { gram: 1200, eighth_ounce: 3500 } }),
      aProduct({ id: 2, name: "Plum Drops", brand: "Quince & Co.", price: 1800 }),
      aProduct({ id: 3, name: "Gone Gummies", brand: "Gone", stock: 0 }),
    ],
  },
  {
    store: {
      id: 2,
      name: "Flatiron Leaf",
      slug: "flatiron-leaf",
      city: "Boulder",
      state: "CO",
      zip: "80302",
    },
    more: { ...ALL_DAY, lat: 40.015, long: -105.27, medical: true },
    products: [
      aProduct({ id: 7, ...FOG, brand: "FERN", offers: { gram: 900 } }),
      aProduct({ id: 8, name: "Citrus Cart", brand: "Fern", kind: "vape", offers: { gram: 1000 } }),
      aProduct({ id: 9, name: "Harbor Fog", brand: "Other Farm", kind: "flower", offers: { gram: 500 } }),
    ],
  },
  {
    store: { id: 3, name: "Café Érable", slug: "Café Érable", city: "Toronto", state: "ON", zip: "M5V 2T6" },
    more: { country_code: "CA", lat: 43.64, long: -79.39, pickup_hours: [] },
    products: [aProduct({ id: 1, ...FOG, offers: { gram: 2000 } })],
  },
];

/** One of the stores above, with some settings changed. */
export function marketStore(id, changes = {}) {
  const { store, more } = MARKET[id - 1];
  return aStore({ ...store, ...more, ...changes });
}

/** Fills a shop or site from `openShop` or `openSite`, and gives it `operate` to change the operator's settings. */
export async function withMarket(opening) {
  const shop = await opening;
  for (const { store, products } of MARKET) await shop.save({ store: marketStore(store.id), products });
  return { ...shop, operate: (changes) => saveOperatorSettings(shop.db, changes) };
}
