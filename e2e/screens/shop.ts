import { aProduct, aSpecial } from "../../tests/support/builders.ts";
import { EVERY_MODE } from "../checkout/support.ts";
import { MENU } from "../menu/support.ts";

export const AUTO = { colorScheme: "auto" };

export const LONG_STORE = "Northwest Larimer Heights Cannabis Collective and Wellness Apothecary";
export const LONG_PRODUCT =
  "Strawberry Lemonade Shortcake Live Rosin Infused Slow-Burning Pre-Roll Multipack";
export const LONG_SPECIAL = "Ten percent off every small-batch pre-roll for the whole of the long weekend";
const LONG_BRAND = "Sangre de Cristo Mountain Regenerative Growers Cooperative";

const PHOTO = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600">
  <rect x="330" y="160" width="240" height="360" rx="30" fill="#7a5a2b"/>
  <rect x="345" y="90" width="210" height="80" rx="12" fill="#222"/></svg>`;

export function servePhotos(page) {
  return page.route("https://photos.localhost/*", (route) =>
    route.fulfill({ body: PHOTO, contentType: "image/svg+xml" }),
  );
}

/** A shop that is hard to lay out: long names, a word with no break in it, and only one product with photos. */
export const SHOP = {
  store: {
    ...MENU.store,
    ...EVERY_MODE,
    name: LONG_STORE,
    address: "12345 North Martin Luther King Junior Boulevard, Suite 1200",
    phone: "(303) 555-0100",
    email: "orders.and.questions@northwestlarimerheightscollective.example",
    theme: AUTO,
  },
  products: [
    ...MENU.products,
    aProduct({
      id: 6,
      name: LONG_PRODUCT,
      brand: LONG_BRAND,
      kind: "pre-roll",
      net_weight_grams: 2.5,
      category: "hybrid",
      percent_thc: 38.25,
      percent_cbd: 12.5,
      description: `Rolled by hand. See https://growers.example/${"certificate".repeat(8)} for the tests.`,
      price: 124_999,
    }),
    aProduct({ id: 7, name: "Tetrahydrocannabivarin/Cannabigerol/Cannabinol_1:1:1", kind: "tincture" }),
  ],
  specials: [...MENU.specials, aSpecial({ id: 4, title: LONG_SPECIAL, on: { product_ids: [6] } })],
};

export function shopWith(store, more) {
  return { ...SHOP, ...more, store: { ...SHOP.store, ...store } };
}
