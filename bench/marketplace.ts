import assert from "node:assert/strict";
import { diceFor } from "./pricing/bags.ts";
import type { Row, Settings } from "./row.ts";
import { figure, noteRow, ratioRow } from "./row.ts";
import { callApi, cpuOfEach, send, textOf } from "./support/http.ts";
import { searchFor } from "./support/searches.ts";
import type { Shop } from "./support/shop.ts";
import { openShop } from "./support/shop.ts";
import { interleaved, median } from "./support/statistics.ts";

const PRODUCTS = 800;
const MOST_MEGABYTES = 600;

/** The server's CPU for one view or search, at 30 and 300 stores, against one store's search. */
export async function marketplace({ quick }: Settings): Promise<Row[]> {
  const [few, many] = [await openShop(PRODUCTS, { stores: 30 }), await openShop(PRODUCTS, { stores: 300 })];
  try {
    await send(few, "/");
    const firstView = (await send(many, "/")).ms;
    const contenders = {
      store: searcher(few, "/api/v1/stores/1/menu_products"),
      searchFew: searcher(few, "/api/v1/products"),
      searchMany: searcher(many, "/api/v1/products"),
      homeFew: visitor(few),
      homeMany: visitor(many),
    };
    await interleaved(2, contenders);
    const rounds = await interleaved(quick ? 1 : 5, contenders);
    const cpu = (name: keyof typeof rounds): number => median(rounds[name]);
    const anew = async (shop: Shop): Promise<string> => {
      let view = 0;
      return figure(await cpuOfEach(shop, 10, () => send(shop, `/?utm_source=${view++}`)));
    };
    const [anewFew, anewMany] = [await anew(few), await anew(many)];
    const addresses = await productsInSitemaps(many);
    assert.equal(addresses, await totalOf(many), "The sitemaps lack products.");
    await many.usage();
    return [
      ratioRow(
        "Marketplace home at 30 stores, against one store's search",
        cpu("store"),
        cpu("homeFew"),
        "ms CPU",
        3,
      ),
      ratioRow(
        "Marketplace search at 30 stores, against the same",
        cpu("store"),
        cpu("searchFew"),
        "ms CPU",
        3,
      ),
      ratioRow("Marketplace home at 300 stores, against 30", cpu("homeFew"), cpu("homeMany"), "ms CPU", 3),
      ratioRow(
        "Marketplace search at 300 stores, against 30",
        cpu("searchFew"),
        cpu("searchMany"),
        "ms CPU",
        3,
      ),
      noteRow(
        "The home when it must be drawn anew, at 30 and 300 stores",
        `${anewFew} and ${anewMany} ms CPU`,
      ),
      noteRow("The first view after a start, at 300 stores", `${figure(firstView / 1000)} s`),
      {
        measure: `Memory at 300 stores, with all ${figure(addresses)} products in the sitemaps`,
        baseline: "",
        ours: `${figure(many.peak())} MB`,
        target: `under ${MOST_MEGABYTES} MB`,
        met: many.peak() < MOST_MEGABYTES,
      },
    ];
  } finally {
    await Promise.all([few.stop(), many.stop()]);
  }
}

/** Every contender gets the same searches, and no address comes twice. */
function searcher(shop: Shop, path: string): () => Promise<number> {
  const dice = diceFor(1);
  let asked = 0;
  return async () => {
    let found = 0;
    const cpu = await cpuOfEach(shop, 100, async () => {
      const answer = await send(shop, `${path}?${searchFor(dice.pick(shop.products), dice)}&n=${asked++}`);
      if (JSON.parse(textOf(answer)).total > 0) found++;
    });
    assert(found > 80, "Too few searches found something.");
    return cpu;
  };
}

function visitor(shop: Shop): () => Promise<number> {
  return () =>
    cpuOfEach(shop, 100, async () => assert.match(textOf(await send(shop, "/")), /Popular products/));
}

async function totalOf(shop: Shop): Promise<number> {
  return (await callApi<{ total: number }>(shop, "/products")).total;
}

async function productsInSitemaps(shop: Shop): Promise<number> {
  const read = async (path: string): Promise<string[]> =>
    [...textOf(await send(shop, path)).matchAll(/<loc>https?:\/\/[^/]+([^<]+)/g)].map(([, it]) => it ?? "");
  const products = new Set<string>();
  for (const file of await read("/sitemap.xml")) {
    const paths = await read(file);
    assert(paths.length <= 50_000, `${file} is too long.`);
    for (const path of paths) if (path.startsWith("/products/")) products.add(path);
  }
  return products.size;
}
