import * as v from "valibot";
import { expect, test } from "vitest";
import { BrandPartner, Operator, PartnerConfig } from "../../../../core/model/partner.ts";
import { PARTNER_SAVERS } from "../../../../server/features/partners/queries.ts";
import { ok } from "../../../support/api-client.ts";
import { aProduct, aSpecial } from "../../../support/builders.ts";
import { marketStore, withMarket } from "../../../support/market.ts";
import { signUp } from "../../../support/shopper.ts";
import { openSite } from "../../../support/site.ts";
import { deliver, keptMail, signIn } from "../../../support/staff.ts";

const PAGE = "https://shop.example/menu";
const FOG = "/products/1/harbor-fog";
const SCHEMAS = { operators: Operator, brand_partners: BrandPartner, partner_configs: PartnerConfig };

async function open(settings = { menu_url: PAGE }) {
  const box = keptMail();
  const site = await withMarket(openSite({ mailer: box }));
  await site.save({ store: marketStore(1, settings) });
  return {
    ...site,
    seo: async (route, owner = "stores/1", more = {}) =>
      (await site.read(`/${owner}/seo?${new URLSearchParams({ route, ...more })}`)).seo,
    canonical: async (address) =>
      /rel="canonical" href="([^"]*)"/.exec((await site.visit(address)).text)?.[1],
    partner: (table, record) => PARTNER_SAVERS[table](site.db, v.parse(SCHEMAS[table], { id: 1, ...record })),
    async mailedLink() {
      await deliver(site);
      return /https?:\S+/.exec(box.sent.findLast(({ to }) => to === "sam@example.com").text)[0];
    },
  };
}

const linksIn = (html) =>
  [...html.matchAll(/<a [^>]*href="([^"]*)"/g)].map(([, href]) => href.replaceAll("&amp;", "&"));

test("a product's route gives its tags and plain content, all on the shop's own page", async () => {
  const seo = await (await open()).seo("/products/1/old-name?fromMenu=true");
  expect(seo).toMatchObject({
    status: 200,
    indexable: true,
    title: "Harbor Fog by Fern | Union Green",
    canonical_route: FOG,
    canonical_url: PAGE + FOG,
  });
  expect(seo.json_ld["@graph"][0]).toMatchObject({
    "@type": "Product",
    url: PAGE + FOG,
    offers: [{ price: "12.00" }, { price: "35.00" }],
  });
  expect(seo.html).toMatch(/<h1>Harbor Fog<\/h1>.*\$12\.00.*\$35\.00/);
  expect(seo.html).not.toMatch(/<(button|form|input|svg|script|style)|class=/);
  expect(linksIn(seo.html)).toEqual(expect.arrayContaining([PAGE, `${PAGE}/menu/flower`]));
});

test.each([
  ["stores/1", null],
  ["operators/1", "operators"],
  ["brand_partners/1", "brand_partners"],
])(
  "from the first page of %s, links lead to every product in its sitemap, and none is dead",
  async (owner, table) => {
    const site = await open(table ? {} : undefined);
    await site.save({ specials: [aSpecial()] });
    if (table) await site.partner(table, { name: "Fern", store_ids: [1, 2], menu_url: PAGE });
    const canonicals = new Set();
    const found = new Set([PAGE]);
    for (const address of found) {
      const { status, html, canonical_url } = await site.seo(address.slice(PAGE.length) || "/menu", owner);
      expect([address, status]).toEqual([address, 200]);
      canonicals.add(canonical_url);
      for (const link of linksIn(html))
        if (link.startsWith(PAGE) && !link.includes("/reviews/new")) found.add(link);
    }
    const { urls } = await site.read(`/${owner}/sitemap`);
    const products = urls.filter((url) => /\/products\/./.test(url));
    expect(products.length).toBeGreaterThan(0);
    expect([...canonicals]).toEqual(expect.arrayContaining(products));
    for (const url of urls)
      expect((await site.seo(url.slice(PAGE.length) || "/menu", owner)).canonical_url).toBe(url);
  },
);

test.each([
  ["/products/999/gone", 404],
  ["/menu/nonsense", 404],
  ["/a/b/c", 404],
  ["/menu/../../../staff", 404],
  ["/cart", 200],
  ["/profile/reservations", 200],
])("%s has the status %i and is not for search engines", async (route, status) => {
  expect(await (await open()).seo(route)).toMatchObject({
    status,
    indexable: false,
    canonical_url: null,
    json_ld: null,
  });
});

test("a product for patients only has a page that opens, and tells a guest nothing", async () => {
  const site = await open({ medical: true });
  await site.save({ products: [aProduct({ id: 9, name: "Night Oil", medical_only: true })] });
  const seo = await site.seo("/products/9/night-oil");
  expect(seo).toMatchObject({ status: 200, indexable: false, html: "" });
  expect(JSON.stringify(seo)).not.toMatch(/night/i);
});

test("a shop's own words stay text", async () => {
  const site = await open();
  const name = '<img src=x onerror=alert(1)> & "Co"';
  await site.save({ products: [aProduct({ id: 9, name, description: "</div><script>alert(1)</script>" })] });
  const { html } = await site.seo("/products/9");
  expect(html).toContain("&lt;img src=x onerror=alert(1)&gt; &amp; &quot;Co&quot;");
  expect(html).not.toMatch(/<(img|script)/);
});

test("the asking page gets the links, and the canonical only while no page is named", async () => {
  const page_url = "https://staging.example/?p=4&coldframe=";
  const named = await (await open()).seo(FOG, "stores/1", { page_url });
  expect([named.canonical_url, linksIn(named.html)[0]]).toEqual([PAGE + FOG, "https://staging.example/?p=4"]);
  expect((await (await open({})).seo(FOG, "stores/1", { page_url })).canonical_url).toBe(page_url + FOG);
});

test.each([
  ["the named page", ["en"], "https://green.example/menu/", true],
  ["another page of its site", ["en"], "https://green.example/es/", false],
  ["another language's page", ["en", "es"], "https://green.example/es/", true],
  ["another site", ["en", "es"], "https://staging.example/es/", false],
])("%s, with the languages %j at %s, is its own canonical: %s", async (_, languages, page_url, isOwn) => {
  const menu_url = "https://green.example/menu?coldframe=";
  const site = await open({ menu_url, languages, allowed_origins: ["https://green.example"] });
  const { canonical_url } = await site.seo(FOG, "stores/1", { page_url });
  expect(canonical_url).toBe((isOwn ? page_url.slice(0, -1) : menu_url) + FOG);
});

test("mail names the order's language to the host's page", async () => {
  const site = await open({ menu_url: PAGE, languages: ["fr"] });
  const order = await site.order({ product_id: 1, price_id: "eighth_ounce" });
  expect(await site.mailedLink()).toBe(`${PAGE}#coldframe=/reservation_receipt/${order.uuid}?language=fr`);
});

test("every copy of a store's page points to its home", async () => {
  const site = await open({});
  const copies = [
    `/stores/1/union-green${FOG}`,
    `/embed/stores/1${FOG}`,
    `/operator_embed/operators/1/stores/1${FOG}`,
  ];
  const expectHome = async (home, among = copies) => {
    for (const copy of among) expect([copy, await site.canonical(copy)]).toEqual([copy, home + FOG]);
    expect((await site.visit("/sitemap-store-1.xml")).text).toContain(`<loc>${home}${FOG}</loc>`);
    expect(linksIn((await site.visit("/embed/stores/1/menu")).markup)).toContain(home + FOG);
  };
  await site.partner("operators", { name: "Chain", store_ids: [1] });
  await site.partner("partner_configs", { store_id: 1, domain: "order.green.example" });
  await expectHome("https://order.green.example");
  await site.partner("operators", { name: "Chain", store_ids: [1], menu_url: "https://chain.example/shop/" });
  await expectHome("https://chain.example/shop/stores/1");
  await site.save({ store: marketStore(1, { menu_url: PAGE }) });
  await expectHome(PAGE, [...copies.slice(0, 2), `https://order.green.example${FOG}`]);
});

test("order mail leads to the shop's page with its key in the fragment, and a password reset never does", async () => {
  const site = await open({ menu_url: `${PAGE}?coldframe=` });
  const order = await site.order({ product_id: 1, price_id: "gram" });
  expect(await site.mailedLink()).toBe(`${PAGE}#coldframe=/reservation_receipt/${order.uuid}`);
  await signUp(site, { email: "sam@example.com" });
  await site.post("/reset_password_request", { email: "sam@example.com", store_id: 1 });
  expect(await site.mailedLink()).toMatch(/^https:\/\/menu\.example\/embed\/stores\/1\/reset-password#/);
});

test.each([
  "shop.example/menu",
  "https://shop.example/menu#top",
  "https://shop.example/?page_id=4",
  "javascript:alert(1)",
])("the menu_url %s is refused", async (menu_url) => {
  const { status, body } = await (await signIn(await open())).patch("/staff/stores/1", {
    store: { menu_url },
  });
  expect([status, body.faults[0].path]).toEqual([400, "store.menu_url"]);
});

test("an operator's chain is a site of its own", async () => {
  const site = await open({});
  const own = "https://order.chain.example";
  await site.partner("operators", { name: "Chain", store_ids: [1, 2] });
  await site.partner("partner_configs", { operator_id: 1, domain: "order.chain.example" });
  const front = await site.visit(`${own}/menu`);
  expect([front.headers["x-robots-tag"], linksIn(front.markup)]).toEqual([
    undefined,
    expect.arrayContaining(["/stores/2/menu"]),
  ]);
  expect(await site.canonical(`${own}/stores/1${FOG}`)).toBe(`${own}/stores/1${FOG}`);
  expect((await site.visit(`${own}/sitemap.xml`)).text).toContain(`${own}/stores/1${FOG}`);
  expect((await site.visit(`${own}/stores/3/menu`)).status).toBe(404);

  const cart = await site.fillBag({ product_id: 1, price_id: "gram" });
  const { reservation } = ok(
    await site.checkout(cart, { app_mode: "operatorSite", partner_id: 1, partner_config_id: 1 }),
  );
  expect(await site.mailedLink()).toBe(`${own}/reservation_receipt/${reservation.uuid}`);
  for (const config of [{}, { store_id: 1, operator_id: 1, path: "/x" }, { operator_id: 1 }])
    await expect(site.partner("partner_configs", config)).rejects.toThrow(/needs/);
});

test.each([
  ["G-ABC123DEF4", { path: "/order" }, "G-ABC123DEF4"],
  ["GTM-ABC1234", { domain: "order.green.example" }, "GTM-ABC1234"],
  ["GTM-ABC1234", { path: "/order" }, null],
  ['G-1"><script>', { domain: "order.green.example" }, null],
  ["G-ABC123DEF4", { path: "/order", analytics_id: "gtm-own1234" }, "GTM-OWN1234"],
])("a store's analytics id %s on the site %j is %s", async (provider_id, config, id) => {
  const site = await open({ analytics_integration: { enabled: true, provider_id } });
  await site.partner("partner_configs", { store_id: 1, ...config });
  const allowsGoogle = ({ headers }) => headers["content-security-policy"].includes("googletagmanager");
  const page = await site.visit(`https://${config.domain ?? "menu.example"}${config.path ?? ""}/menu`);
  expect([page.boot.page.analyticsId, allowsGoogle(page)]).toEqual([id, id !== null]);
  expect(allowsGoogle(await site.visit("/embed/stores/1/menu"))).toBe(false);
});

test("a store's CSS is in its own pages once, and cannot end its element", async () => {
  const site = await open({ custom_css: ".card{color:plum}</style><script>alert(1)</script>" });
  const { text } = await site.visit("/embed/stores/1/menu");
  expect(text.match(/color:plum/g)).toHaveLength(1);
  expect(text).not.toContain("</style><script>alert");
  expect((await site.visit("/stores/1/union-green/menu")).text).not.toContain("color:plum");
});
