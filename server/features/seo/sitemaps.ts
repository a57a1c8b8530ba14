import { escapeUTF8 } from "entities";
import { APP_MODE_PROFILES } from "../../../core/app-modes.ts";
import { KINDS } from "../../../core/model/kinds.ts";
import { type OperatorSettings, publicOperator } from "../../../core/model/operator-settings.ts";
import type { Store } from "../../../core/model/store.ts";
import type { MenuHome } from "../../../core/rules/menu-home.ts";
import { addressAt } from "../../../core/rules/menu-home.ts";
import type { PageSubject } from "../../../widget/app/server-entry.tsx";
import { forEachInTurns, giveWay } from "../../give-way.ts";
import type { Services } from "../../services.ts";
import type { Assortment } from "../marketplace/assortment.ts";
import { brandsOn } from "../marketplace/brands.ts";
import { listedStores } from "../marketplace/listed-stores.ts";
import type { Stocked } from "../marketplace/listings.ts";
import { assortmentsAt } from "../marketplace/market.ts";
import { placeTree } from "../marketplace/places.ts";
import { isInStock } from "../menu/listing.ts";
import { brandRangesOf, groupProducts } from "../partners/brand-products.ts";
import { findPartner } from "../partners/queries.ts";
import type { StoreHomes } from "./addresses.ts";
import { productPath, storeHomes } from "./addresses.ts";

/** The most that the sitemap protocol allows in a file. */
export const MAX_ADDRESSES = 50_000;

export async function sitemap(root: "urlset" | "sitemapindex", urls: string[]): Promise<string> {
  const tag = root === "urlset" ? "url" : "sitemap";
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
  ];
  await forEachInTurns(urls, (url) => lines.push(`<${tag}><loc>${escapeUTF8(url)}</loc></${tag}>`));
  return `${lines.join("\n")}\n</${root}>\n`;
}

/** Embeds and the API stay open: a crawler must fetch a frame to index it as part of its host. */
export function robots(sitemaps: string[]): string {
  return ["User-agent: *", "Disallow: /console", ...sitemaps.map((url) => `Sitemap: ${url}`), ""].join("\n");
}

const STORE_PAGES = ["/menu", "/about", "/products"];

async function storePaths({ catalogs, now }: Services, storeId: number): Promise<string[]> {
  const menu = await catalogs.menu(storeId, now());
  const listings = menu.listings.filter((listing) => listing.product.visible && isInStock(listing));
  return [
    ...STORE_PAGES,
    ...new Set(listings.map(({ product }) => `/menu/${product.kind}`)),
    ...listings.map(({ product }) => productPath(product.id, product)),
  ];
}

async function brandPaths(services: Services, id: number): Promise<string[]> {
  const brand = await findPartner(services.db, "brand_partners", id);
  const products = groupProducts(brand ? await brandRangesOf(services, brand) : []);
  return ["/stores", ...[...products].map(([key, [{ listing }]]) => productPath(key, listing.product))];
}

/** The public pages of a store, an operator or a brand, at their home. */
export async function sitemapOf(services: Services, subject: PageSubject, home: MenuHome): Promise<string[]> {
  const paths = new Set(["/menu"]);
  if (APP_MODE_PROFILES[subject.mode].screens === "brand") {
    for (const path of await brandPaths(services, Number(subject.partner))) paths.add(path);
  } else {
    // A chain's site leaves out the stores whose pages there are copies.
    const homeOf = subject.store || home.isHost ? undefined : await storeHomes(services);
    for (const id of subject.storeIds) {
      if (homeOf && homeOf(id)?.url !== home.url) continue;
      for (const path of await storePaths(services, id))
        paths.add(subject.store ? path : `/stores/${id}${path}`);
    }
  }
  return [...paths].map((path) => addressAt(home, path));
}

/** Of a listed store, from the marketplace's index, so that a crawler loads no menu. */
export async function listedStorePaths(services: Services, store: Store): Promise<string[]> {
  return (await assortmentsAt(services, [{ store }])).flatMap((assortment) => {
    const { rows, categories } = assortment.inStock;
    return [
      ...STORE_PAGES,
      ...KINDS.filter((kind) => categories.has(kind)).map((kind) => `/menu/${kind}`),
      ...rows.map((row) =>
        productPath(assortment.index.idAt(row), { url_slug: assortment.slugs[row] ?? "" }),
      ),
    ];
  });
}

/** The marketplace's own addresses, each as a way to write it, since one file holds only some. */
export async function marketPaths(
  services: Services,
  settings: OperatorSettings,
): Promise<{ count: number; slice: (start: number, end: number) => Promise<string[]> }> {
  const homeOf = await storeHomes(services);
  const assortments = await assortmentsAt(services);
  const pages = [
    ...["/", "/stores", "/products", "/brands", "/brands/all", "/directory", "/dispensaries"],
    ...publicOperator(settings).legal_pages.map((page) => `/${page}`),
    ...placeTree(await listedStores(services.db)).map(({ path }) => `/dispensaries/${path}`),
    ...KINDS.filter((kind) => assortments.some(({ inStock }) => inStock.categories.has(kind))).map(
      (kind) => `/categories/${kind}`,
    ),
    ...(await brandsOn(assortments)).map(({ id, slug }) => `/brands/${id}/${slug}`),
  ];
  const products = await productsWithPages(assortments, homeOf);
  return {
    count: pages.length + products.length,
    async slice(start: number, end: number): Promise<string[]> {
      const paths = pages.slice(start, end);
      const some = products.slice(Math.max(0, start - pages.length), Math.max(0, end - pages.length));
      await forEachInTurns(some, ({ assortment, row }) =>
        paths.push(productPath(assortment.keyAt(row), { url_slug: assortment.slugs[row] ?? "" })),
      );
      return paths;
    },
  };
}

/** Each at its first seller. With one seller that has a home, its page is a copy of that store's own. */
async function productsWithPages(assortments: readonly Assortment[], homeOf: StoreHomes): Promise<Stocked[]> {
  const sellers = new Int32Array(assortments[0]?.index.lexicon.keys.length ?? 0);
  for (const { inStock, index } of assortments) {
    for (const row of inStock.rows) (sellers[index.columns.key[row] as number] as number)++;
    await giveWay();
  }
  const products: Stocked[] = [];
  for (const assortment of assortments) {
    const least = homeOf(assortment.store.id) ? 2 : 1;
    for (const row of assortment.inStock.rows) {
      const key = assortment.index.columns.key[row] as number;
      if ((sellers[key] as number) >= least) products.push({ assortment, row });
      sellers[key] = 0;
    }
    await giveWay();
  }
  return products;
}
