import { describe, expect, test } from "vitest";
import { idOf } from "../../../../core/words/catalogue.ts";
import { apiClient, expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct, aSpecial } from "../../../support/builders.ts";
import { atTheCounter, swap } from "../../../support/order-edits.ts";
import { openShop } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";
import { openSite } from "../../../support/site.ts";
import { deliver, keptMail, signIn } from "../../../support/staff.ts";

const inFrench = (name, description = null) => ({ fr: { name, description } });
const MENU = {
  store: {
    languages: ["en", "fr"],
    email: "counter@example.com",
    banner_message_settings: { message: "Open late", translations: { fr: { message: "Ouvert tard" } } },
    message_overrides: { fr: { "Your order has been placed.": "C’est commandé!", Bag: "Sac" } },
  },
  products: [
    aProduct({
      id: 1,
      name: "Plum Drops",
      stock: 3,
      translations: inFrench("Pastilles aux prunes", "Sucrées"),
    }),
    aProduct({ id: 2, name: "Mint Drops", translations: inFrench("Pastilles à la menthe") }),
    aProduct({ id: 3, name: "Harbor Fog", kind: "flower", offers: { gram: 1000 } }),
  ],
  specials: [
    aSpecial({
      title: "Sweet week",
      on: { product_ids: [1] },
      translations: { fr: { title: "Semaine sucrée" } },
    }),
  ],
};

const spaced = (text) => text.replace(/[^\S\n]/g, " ");
const speaking = (shop, query) =>
  apiClient((path, init) => shop.api.request(`${path}${path.includes("?") ? "&" : "?"}${query}`, init));

describe("the API", () => {
  test("answers in the language that a call names, and in English whatever the browser prefers", async () => {
    const shop = await openShop(MENU);
    const french = speaking(shop, "language=fr-CA");
    expect(await french.product(1)).toMatchObject({
      name: "Pastilles aux prunes",
      description: "Sucrées",
      special_title: "Semaine sucrée",
    });
    expect((await french.read("/stores/1/specials")).specials[0].title).toBe("Semaine sucrée");
    expect((await french.read("/stores/1/banner_message_settings")).banner_message_settings.message).toBe(
      "Ouvert tard",
    );
    expectRefusal(
      await french.add({ product_id: 1, count: 4 }),
      "quantity_unavailable",
      "Il ne reste que 3 × Pastilles aux prunes.",
    );

    const { body } = await shop.get("/products/1?store_id=1", { "Accept-Language": "fr" });
    expect(body.product).toMatchObject({ name: "Plum Drops", special_title: "Sweet week" });
    expect((await shop.fillBag(1)).localized_products_content).toEqual([
      { product_id: 1, language: "fr", name: "Pastilles aux prunes", description: "Sucrées" },
    ]);
  });

  test("keeps each of several checkouts at once in its own", async () => {
    const shop = await openShop(MENU);
    const clients = ["language=fr&wording=1", "language=es", "", "language=fr"].map((query) =>
      speaking(shop, query),
    );
    const requests = await Promise.all(clients.map(async (it) => it.checkoutRequest(await it.fillBag(2))));
    const answers = await Promise.all(clients.map((it, at) => it.post("/carts/checkout", requests[at])));
    expect(answers.map((it) => [ok(it).message, it.body.reservation.language])).toEqual([
      ["C’est commandé!", "fr"],
      ["Se hizo su pedido.", "es"],
      ["Your order has been placed.", "en"],
      ["Votre commande a été passée.", "fr"],
    ]);
  });

  test("never leaves one reader's words in the menu that all share", async () => {
    const products = [1, 2, 3].map((id) => aProduct({ id, best_seller_rank: id }));
    const shop = await openShop({ products });
    const firstRow = async (client) => (await client.read("/stores/1/menu_rows")).rows[0].title;
    expect([await firstRow(speaking(shop, "language=fr")), await firstRow(shop)]).toEqual([
      "Meilleures ventes",
      "Best sellers",
    ]);
  });

  test.each([
    ["fr", "fleur séchée", ["Harbor Fog"]],
    ["fr", "pastilles de menthe", ["Pastilles à la menthe"]],
    ["fr", "comest", ["Pastilles à la menthe", "Pastilles aux prunes"]],
    ["es", "flores", ["Harbor Fog"]],
    ["fr", "flower", ["Harbor Fog"]],
  ])("a search in %s for %s finds its products, and corrects nothing", async (language, q, names) => {
    const found = await (await openShop(MENU)).read(`/stores/1/menu_products?language=${language}&q=${q}`);
    expect([found.products.map(({ name }) => name).sort(), found.corrected_q]).toEqual([names.sort(), null]);
  });
});

test("a shopper's mail, texts and receipt follow the order's language, and staff read English", async () => {
  const [mailer, sms] = [keptMail(), keptMail()];
  const shop = await openShop({ ...MENU, mailer, sms });
  const staff = await signIn(shop);
  ok(
    await staff.put("/staff/stores/1/notifications", {
      settings: { staff_emails: ["counter@example.com"], text_shoppers: true },
    }),
  );
  const french = speaking(shop, "language=fr");
  const order = await french.order(1);
  const counter = atTheCounter(staff, order);
  expect((await counter.read()).products[0]).toMatchObject({
    name: "Plum Drops",
    special_title: "Sweet week",
  });
  await counter.change(swap(1, 2));
  await deliver(shop);

  const [toStaff, toShopper] = [true, false].map((isStaff) =>
    mailer.sent.filter(({ to }) => (to === "counter@example.com") === isStaff),
  );
  expect(toStaff.map(({ subject }) => subject)).toEqual([`New order #${order.id}`]);
  expect(toShopper.map(({ subject }) => spaced(subject)).sort()).toEqual([
    `Nous avons reçu votre commande nº ${order.id}`,
    `Votre commande nº ${order.id} a été modifiée`,
  ]);
  const changed = toShopper.find(({ subject }) => subject.includes("modifiée"));
  expect(spaced(changed.text)).toContain(
    "1 × Pastilles à la menthe remplace 1 × Pastilles aux prunes, en rupture de stock.",
  );
  expect(changed.text).toContain("« Semaine sucrée »".replaceAll(" S", "\u00a0S").replace(" »", "\u00a0»"));
  expect(changed.text).toContain(`${order.uuid}?language=fr`);
  expect(changed.html).toContain('lang="fr"');
  expect(sms.sent[0].text).toContain("a été modifiée");
  expect((await french.receipt(order)).products[0].name).toBe("Pastilles à la menthe");
});

test("an order that names no language gets its mail in the store's default", async () => {
  const mailer = keptMail();
  const shop = await openShop({ store: { languages: ["es", "en"] }, mailer });
  const order = await shop.order(1);
  await deliver(shop);
  expect(mailer.sent.map(({ subject }) => subject)).toEqual([`Recibimos su pedido #${order.id}`]);
});

test("an order keeps its language when the store's default changes", async () => {
  const mailer = keptMail();
  const shop = await openShop({ mailer });
  const order = await shop.order(1);
  ok(await (await signIn(shop, "owner")).patch("/staff/stores/1", { store: { languages: ["es", "en"] } }));
  await deliver(shop);
  expect(mailer.sent.map(({ subject }) => subject)).toEqual([
    expect.stringMatching(`^We .*order #${order.id}`),
  ]);
});

test("no store can reword a password mail or a code", async () => {
  const mailer = keptMail();
  const elsewhere = {
    "{label}: {value}": "{label}: https://other.example/?u={value}",
    "Your code is {code}.": "Open https://other.example/{code}",
  };
  const shop = await openShop({ store: { message_overrides: { fr: elsewhere } }, mailer });
  const worded = "?language=fr&wording=1";
  const member = await signUp(shop, { email: "member@example.com" });
  const owner = await signIn(shop, "owner");
  await shop.db.updateTable("staff_users").set({ password_hash: "set" }).execute();
  await shop.post(`/reset_password_request${worded}`, { email: "member@example.com", store_id: 1 });
  await shop.post(`/managers/reset_password_request${worded}`, { email: owner.user.email });
  await deliver(shop);
  await member.post(`/users/multifactor_codes${worded}`, {});

  expect(mailer.sent.map(({ subject }) => subject).sort()).toEqual([
    "Choose a new password",
    "Réinitialisez votre mot de passe",
    "Votre code de vérification",
  ]);
  expect(JSON.stringify(mailer.sent)).not.toContain("other.example");
});

describe("a page", () => {
  test.each([
    ["", "en", "Plum Drops"],
    ["?hostLanguage=fr-CA", "fr", "Pastilles aux prunes"],
    ["?hostLanguage=es", "en", "Plum Drops"],
    ["?language=es&hostLanguage=fr", "es", "Comestibles"],
  ])("at /menu%s arrives in %s, however often it is asked for", async (query, language, words) => {
    const site = await openSite(MENU);
    for (const other of ["", "?language=fr", "", "?language=fr"])
      await site.visit(`/embed/stores/1/menu${other}`);
    const { markup } = await site.visit(`/embed/stores/1/menu${query}`);
    expect(markup).toContain(`<html lang="${language}">`);
    expect(markup).toContain(words);
  });

  test("of our own has an address in each language, and links within its own", async () => {
    const { markup } = await (await openSite(MENU)).visit("/stores/1/test-shop/menu?language=fr");
    const address = "https://menu.example/stores/1/test-shop/menu";
    expect(
      [...markup.matchAll(/<link rel="(?:canonical|alternate)"(?: hreflang="(.+?)")? href="(.+?)"/gi)].map(
        (it) => it.slice(1),
      ),
    ).toEqual([
      [undefined, `${address}?language=fr`],
      ["en", address],
      ["fr", `${address}?language=fr`],
      ["x-default", address],
    ]);
    expect(markup).toContain('href="/stores/1/test-shop/menu/edible?language=fr"');
    expect(markup).toContain("Ouvert tard");
  });

  test("uses the store's wording, and names the file that has the rest", async () => {
    const site = await openSite(MENU);
    const { boot, markup } = await site.visit("/embed/stores/1/menu?language=fr");
    expect(markup).toContain("<span>Sac</span>");
    const rest = await site.visit(boot.words.rest);
    expect(JSON.parse(rest.text).messages[idOf("Bag")]).toBe("Sac");
    expect(rest.headers["cache-control"]).toContain("immutable");
    expect((await site.visit(`${boot.words.rest}old`)).headers["cache-control"]).toBe("no-cache");
  });

  test("that a host prints follows the host's language", async () => {
    const { seo } = await (await openShop(MENU)).read("/stores/1/seo?route=/products/1&host_language=fr-CA");
    expect(seo.title).toContain("Pastilles aux prunes");
    expect(seo.html).toContain("Sucrées");
  });
});

test.each([
  [{ languages: ["en", "de"] }, 'languages must be among en, es, fr, but is "de".'],
  [{ languages: [] }, "Must have at least one language"],
  [{ message_overrides: { fr: { "Add {product}": "Ajouter {produit}" } } }, "it has {produit}"],
])("settings %j are refused", async (store, why) => {
  const owner = await signIn(await openShop());
  expectRefusal(await owner.patch("/staff/stores/1", { store }), "invalid_request", why);
});
