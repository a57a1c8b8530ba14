import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import type { Product } from "../../core/model/product.ts";
import { openDatabase } from "../../server/db/open.ts";
import type { Db } from "../../server/db/tables.ts";
import { demoProducts } from "../../server/demo/products.ts";
import { demoSpecials } from "../../server/demo/specials.ts";
import { demoStore } from "../../server/demo/store.ts";
import { Catalogs } from "../../server/features/menu/catalogs.ts";
import { saveStore } from "../../server/features/stores/queries.ts";
import { createApi } from "../../server/http/api.ts";
import type { Services } from "../../server/services.ts";

const SIZES = [5000, 20_000];
const ROUNDS = 40;

const CALLS: Record<string, string[]> = {
  Words: ["q=night+heron", "q=gummies", "q=s", "q=relaxed+limonene"].map(listing),
  Misspelled: ["q=nite+herron", "q=gumies", "q=choclatte"].map(listing),
  Filters: ["", "kind=flower&category=indica&max_price=40", "effects=Calm&deals=sale&page=3"].map(listing),
  Sorts: ["sort=name", "sort=price_asc", "sort=thc_desc", "sort=rating"].map(listing),
  "Nothing found": ["q=gummies&kind=vape&max_price=30", "q=lemon+zzzz"].map(listing),
  Rows: ["/stores/1/menu_rows"],
  Recommendations: ["/products/1/recommendations?store_id=1", "/stores/1/cart_toppers?product_ids=1"],
};

function listing(query: string): string {
  return `/stores/1/menu_products?${query}`;
}

/** The demo's menu over and over. Each copy has a word of its own, so that the vocabulary grows too. */
function menuOf(size: number): Product[] {
  const demo = demoProducts();
  const word = (seed: number): string =>
    ((seed * 2_654_435_761) % 2 ** 31)
      .toString(26)
      .replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));
  return Array.from({ length: size }, (_, index) => {
    const product = demo[index % demo.length] as Product;
    return {
      ...product,
      id: index + 1,
      name: `${product.name} ${word(index)}`,
      brand: `${product.brand} ${index % 11}`,
    };
  });
}

async function fill(db: Db, products: Product[]): Promise<void> {
  await saveStore(db, demoStore());
  for (const { id, offers, ...details } of products) {
    await db
      .insertInto("products")
      .values({ store_id: 1, id, details: JSON.stringify(details) })
      .execute();
    await db
      .insertInto("offers")
      .values(offers.map((offer) => ({ store_id: 1, product_id: id, ...offer })))
      .execute();
  }
  for (const special of demoSpecials()) {
    const row = { store_id: 1, id: special.id, details: JSON.stringify(special) };
    await db
      .insertInto("specials")
      .values({ ...row, source: "staff" })
      .execute();
  }
}

function percentile(samples: number[], share: number): string {
  return (samples.toSorted((a, b) => a - b)[Math.floor(samples.length * share)] ?? 0).toFixed(1);
}

console.log(
  `${cpus()[0]?.model}, Node ${process.version}. Milliseconds for one API call on SQLite, without the network.`,
);
for (const size of SIZES) {
  const dataDir = mkdtempSync(join(tmpdir(), "coldframe-bench-"));
  const db = await openDatabase({ dataDir, databaseUrl: undefined });
  await db.transaction().execute((transaction) => fill(transaction, menuOf(size)));
  const now = Date.now();
  const services = {
    db,
    catalogs: new Catalogs(db),
    now: () => now,
    log: pino(),
    signInProviders: [],
  } as unknown as Services;
  const api = createApi(services, { clientAddress: null });

  const table: Record<string, object> = {};
  for (const [name, paths] of Object.entries(CALLS)) {
    const [wall, cpu]: [number[], number[]] = [[], []];
    // The first rounds load the menu and warm the compiler, and are not counted.
    for (let round = -10; round < ROUNDS; round++) {
      for (const path of paths) {
        const [start, used] = [performance.now(), process.cpuUsage()];
        const response = await api.request(path);
        if (!response.ok) throw new Error(`${path} answered ${response.status}`);
        await response.text();
        if (round < 0) continue;
        const { user, system } = process.cpuUsage(used);
        wall.push(performance.now() - start);
        cpu.push((user + system) / 1000);
      }
    }
    table[name] = {
      "CPU median": percentile(cpu, 0.5),
      "CPU p95": percentile(cpu, 0.95),
      "wall p95": percentile(wall, 0.95),
    };
  }
  console.log(`${size} products`);
  console.table(table);
  await db.destroy();
  rmSync(dataDir, { recursive: true });
}
