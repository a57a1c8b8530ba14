import { locales } from "../../server/locales.ts";
import { aProduct, aSpecial, bundleOf } from "../../tests/support/builders.ts";
import { swap } from "../../tests/support/order-edits.ts";
import { EVERY_MODE, expect, TIPS, test } from "../checkout/support.ts";
import { hostPage, PLUMS, shopperOf, TRILINGUAL, wordsIn } from "../support/languages.ts";
import { AUTO } from "./shop.ts";
import { framed, tour } from "./tour.ts";

const LIMIT = {
  cart_limit_rules: [
    {
      limit_value: 28,
      limit_unit: "g",
      product_group_name: "Flower",
      product_types: [{ product_type: "flower" }],
    },
  ],
};

test("in French, the longest language, from the gate to a substitution", async ({
  page,
  site,
  menu,
  openShop,
  staff,
}) => {
  const shop = await openShop({
    store: { ...TRILINGUAL.store, ...TIPS, theme: AUTO, medical: true, cart_limit_policy: LIMIT },
    products: [...TRILINGUAL.products, aProduct({ id: 4, name: "Mint Drops", price: 1800 })],
    specials: [
      aSpecial({
        title: "Fern week",
        on: { brands: ["Fern"] },
        translations: { fr: { title: "Semaine Fern" } },
      }),
    ],
  });
  const shopper = shopperOf(menu, wordsIn("fr"), "sam@example.com");
  const inTurn =
    (...steps) =>
    async () => {
      for (const step of steps) await step();
    };
  const app = framed(page);
  const substitute = async () => staff.edit((await shop.orders())[0], { lines: [swap(2, 4)] });
  await tour(app, [
    ["fr gate", () => page.goto(hostPage(site, shop.tag(), "fr-CA")), "Avant de magasiner"],
    ["fr menu", shopper.passGate, menu.locator(".page:not([inert]) .card")],
    [
      "fr listing",
      inTurn(
        () => shopper.add(PLUMS.fr),
        () => app.go("/products"),
      ),
      "Tous les produits",
    ],
    ["fr product", "/products/1", "Par poids"],
    ["fr bag", inTurn(shopper.openBag, shopper.chooseDelivery), "Utiliser cette adresse"],
    [
      "fr details",
      inTurn(shopper.giveAddress, shopper.toCheckout, () => shopper.press("Continue")),
      "Nom de famille",
    ],
    ["fr birth date", () => menu.getByLabel("Date de naissance").fill("04051990"), "5 avril 1990"],
    ["fr payment", shopper.giveDetails, "Pourboire pour la livraison"],
    [
      "fr receipt",
      inTurn(shopper.placeOrder, () => menu.getByText("Merci, Sam").waitFor(), substitute),
      "Le magasin a modifié",
    ],
  ]);
});

/** The Latin words on a page that no message put there. Every message is between ⟦ and ⟧. */
function bareWords(body) {
  const labels = [...body.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "aria-valuetext", "placeholder", "title", "alt"].map(
      (name) => element.getAttribute(name) ?? "",
    ),
  );
  const copy = body.cloneNode(true);
  for (const element of copy.querySelectorAll("script, style, .languages button")) element.remove();
  for (const element of copy.querySelectorAll("*")) element.append(" ");
  let text = [document.title, copy.textContent, ...labels].join(" ");
  while (/⟦[^⟦⟧]*⟧/.test(text)) text = text.replace(/⟦[^⟦⟧]*⟧/g, " ");
  return text.match(/\p{Script=Latin}{3,}/gu) ?? [];
}

test("in a pseudo-language, no English is left on any screen", async ({
  page,
  site,
  menu,
  openShop,
  staff,
}) => {
  const { terms, messages } = locales().get("en");
  const pseudo = Object.fromEntries(
    Object.keys({ ...terms, ...messages }).map((english) => [english, `⟦${english}⟧`]),
  );
  const named = (id, name, more) => aProduct({ id, name, brand: "Φτέρη", price: 1800, ...more });
  const shop = await openShop({
    store: {
      ...EVERY_MODE,
      ...TIPS,
      name: "Κατάστημα",
      address: "1 Οδός",
      city: "Πόλη",
      curbside_pickup_instructions: null,
      custom_warning: "Προσοχή",
      license_number: "42",
      sales_tax_rate: 5,
      medical: true,
      medical_documentation_requirement: "none",
      cart_limit_policy: LIMIT,
      languages: ["fr", "en"],
      message_overrides: { fr: pseudo },
    },
    products: [
      named(1, "Ομίχλη", {
        kind: "flower",
        category: "indica",
        percent_thc: 20,
        offers: { gram: 1200, ounce: 9000 },
      }),
      named(2, "Δαμάσκηνο", { stock: 3, dosage: 100 }),
      named(3, "Μέντα"),
    ],
    specials: [
      aSpecial({ id: 1, title: "Προσφορά", on: { product_ids: [1] }, end_date: "2099-01-01", schedule: [] }),
      aSpecial({ id: 2, title: "Πακέτο", ...bundleOf({ of: { product_ids: [3] } }) }),
    ],
  });
  const dates = Array.from({ length: 12 * 7 }, (_, at) => new Date(2026, at / 7, 1 + (at % 7)));
  const calendar = dates.map((it) => it.toLocaleDateString("fr-CA", { weekday: "long", month: "long" }));
  const allowed = `${calendar} thc cbd sam shopper example com larimer denver`;
  const left = [];
  const look = async (name) => {
    await expect(menu.locator(".spinner, .loading, .skeleton, [aria-busy=true]")).toHaveCount(0);
    const words = await menu.locator("body").evaluate(bareWords);
    left.push(
      ...words
        .filter((word) => !new RegExp(`(^|[ ,])${word}([ ,]|$)`, "i").test(allowed))
        .map((word) => `${name}: ${word}`),
    );
  };
  const shopper = shopperOf(
    menu,
    (english) => `⟦${english.split("{")[0]}${english.includes("{") ? "" : "⟧"}`,
    "sam@example.com",
  );

  await page.goto(hostPage(site, shop.tag(), "fr"));
  await menu.getByRole("dialog").waitFor();
  await look("gate");
  await shopper.passGate();
  await shopper.add("Δαμάσκηνο");
  const routes =
    "/menu /products /menu/flower?view=list&min_price=5 /menu?q=ξξξ /products/1 /products/2 /menu/specials /menu/specials/1 /menu/specials/2 /about /collections /reviews /login /register /forgot-password /profile /replaceCart /cartAlerts /no/such/page /cart";
  for (const route of routes.split(" ")) {
    await framed(page).go(route);
    await look(route);
  }
  const steps = {
    delivery: () => shopper.chooseDelivery().then(() => menu.locator("form.address-form").waitFor()),
    address: () =>
      shopper.giveAddress().then(() => menu.locator("form.address-form").waitFor({ state: "detached" })),
    time: () => shopper.toCheckout().then(() => menu.locator(".step select").waitFor()),
    details: () => shopper.press("Continue").then(() => menu.locator("[name=firstName]").waitFor()),
    refusals: () =>
      shopper.press("Continue").then(() => menu.locator("[aria-invalid=true]").first().waitFor()),
    payment: () => shopper.giveDetails().then(() => menu.locator(".tip").waitFor()),
    receipt: () => shopper.placeOrder().then(() => menu.locator(".receipt-head").waitFor()),
    changed: async () => {
      await staff.edit((await shop.orders())[0], { lines: [swap(2, 3)] });
      await menu.locator(".order-changes").waitFor();
    },
  };
  for (const [name, step] of Object.entries(steps)) await step().then(() => look(name));
  expect([...new Set(left)]).toEqual([]);

  await menu.locator("main").evaluate((main) => main.append("Left over"));
  expect(await menu.locator("body").evaluate(bareWords)).toContain("Left");
});
