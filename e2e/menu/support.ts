import { aProduct, aSpecial, bulkTiers, bundleOf, percentOff } from "../../tests/support/builders.ts";
import { PNG } from "../../tests/support/pictures.ts";
import { test as base, expect } from "../checkout/support.ts";
import { PRODUCTS } from "../support/fixtures.ts";

export { button } from "../checkout/support.ts";
export { expect };

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 390, height: 844 };

const photo = (position) => {
  const url = `https://photos.localhost/${position}.png`;
  return { id: url, position, urls: { small: url, medium: url, extraLarge: url, original: url } };
};
const percent = (compound_name, value) => ({ compound_name, value, unit: "%" });

const [fog, ...others] = PRODUCTS;

export const MENU = {
  store: {
    description: "A small shop by the harbor.",
    banner_message_settings: { message: "Closed on the first of May.", link: "https://shop.example/news" },
    custom_lineage_labels: { indica: "Evening" },
    collections: [{ title: "Staff picks", description: "What we take home.", product_ids: [4, 1] }],
  },
  products: [
    {
      ...fog,
      photos: [photo(0), photo(1)],
      aggregate_rating: 4.5,
      review_count: 12,
      inventory_potencies: [{ price_id: "quarter_ounce", thc: 27.5, cbd: null, tac: null }],
      lab_results: [
        {
          price_id: "eighth_ounce",
          lab_results: [percent("THCA", 26), percent("Limonene", 0.4), percent("Myrcene", 0.8)],
        },
      ],
    },
    ...others,
    aProduct({ id: 4, name: "Sour Gummies", brand: "Quince", category: "sativa", price: 2200 }),
    aProduct({ id: 5, name: "Pocket Battery", kind: "gear", price: 2000 }),
  ],
  specials: [
    aSpecial({ id: 1, title: "Gummy week", on: { product_ids: [4] }, terms: "While stocks last." }),
    aSpecial({
      id: 2,
      title: "Free battery",
      ...percentOff(100),
      ...bundleOf({ buy: 2, of: { kinds: ["vape"] }, from: { kinds: ["gear"] } }),
    }),
    aSpecial({ id: 3, title: "Stock up", on: { product_ids: [2] }, ...bulkTiers([3, percentOff(15)]) }),
  ],
};

export const test = base.extend({
  /** Opens `path` of a new shop's menu as a page of its own. `store` adds to the usual settings. */
  browse: ({ page, openShop }, use) =>
    use(async (path, { store, ...menu } = {}) => {
      await page.route("https://photos.localhost/*", (route) =>
        route.fulfill({ body: Buffer.from(PNG), contentType: "image/png" }),
      );
      const shop = await openShop({ ...MENU, ...menu, store: { ...MENU.store, ...store } });
      const open = async (to) => {
        const response = await page.goto(`${shop.url}${to}${to.includes("?") ? "&" : "?"}skipgate=1`);
        // It appears only once the page has come alive.
        await expect(
          page
            .locator("header")
            .getByText(/Sign in|Profile/)
            .first(),
        ).toBeAttached();
        return response;
      };
      await open(path);
      return { ...shop, open };
    }),
});

export const heading = (scope, name) => scope.getByRole("heading", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name });

export function expectNames(scope, ...names) {
  return expect(scope.locator(".listing h3")).toHaveText(names);
}
