import { locales } from "../../server/locales.ts";
import { EVERY_MODE } from "../checkout/support.ts";
import { PRODUCTS } from "./fixtures.ts";

export const PLUMS = { en: "Plum Drops", es: "Pastillas de ciruela", fr: "Pastilles aux prunes" };

export const TRILINGUAL = {
  store: { ...EVERY_MODE, languages: ["en", "es", "fr"] },
  products: PRODUCTS.map((it) =>
    it.id === 2 ? { ...it, translations: { es: { name: PLUMS.es }, fr: { name: PLUMS.fr } } } : it,
  ),
};

/** A message as `language` has it, up to its first value. */
export function wordsIn(language) {
  const { messages } = locales().get(language);
  return (english) => messages[english].split("{")[0].trim();
}

export function hostPage(site, body, lang, path = "/") {
  const page = `<!doctype html><html lang="${lang}"><title>A shop</title><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1"><body style="margin:0"><main>${body}</main>`;
  return site.file(path, page, "text/html");
}

/** The steps of a delivery order, for a shopper who reads `say`. */
export function shopperOf(menu, say, email) {
  const press = (english, scope = menu) =>
    scope
      .getByRole("button", { name: say(english) })
      .first()
      .click();
  const fill = async (fields) => {
    for (const [label, value] of Object.entries(fields))
      await menu.getByLabel(say(label), { exact: true }).fill(value);
  };
  return {
    press,
    passGate: () => press("Confirm", menu.getByRole("dialog")),
    async add(name) {
      const card = menu.locator(".card", { hasText: name }).first();
      await press("Add to bag", card);
      await press("Confirm", card);
      await menu.locator(".bag-button[aria-busy=false] .count").waitFor();
    },
    openBag: () => menu.locator(".bag-button").click(),
    chooseDelivery: () => menu.getByRole("radio", { name: say("Delivery") }).check(),
    async giveAddress() {
      await fill({ "Street address": "12 Larimer St", City: "Denver", "Zip code": "80202" });
      await press("Use this address");
    },
    toCheckout: () => menu.getByRole("link", { name: say("Proceed to Checkout") }).click(),
    async giveDetails() {
      await fill({
        "First name": "Sam",
        "Last name": "Shopper",
        Email: email,
        Phone: "3035550142",
        "Date of birth": "04201990",
      });
      await press("Continue");
    },
    placeOrder: () => press("Place order · {amount}"),
  };
}
