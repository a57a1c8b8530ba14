import { sql } from "kysely";
import type { Product } from "../../core/model/product.ts";
import type { Special } from "../../core/model/special.ts";
import { batches } from "../../server/batches.ts";
import type { DatabaseLocation } from "../../server/db/open.ts";
import { openDatabase } from "../../server/db/open.ts";
import type { Db } from "../../server/db/tables.ts";
import { demoProducts } from "../../server/demo/products.ts";
import { demoSpecials } from "../../server/demo/specials.ts";
import { demoStore } from "../../server/demo/store.ts";
import { saveOperatorSettings } from "../../server/features/operator-settings/queries.ts";
import { figuresOf, setCounts } from "../../server/features/stock/counts.ts";
import { saveStore } from "../../server/features/stores/queries.ts";
import { callApi } from "./http.ts";
import { type Server, scratchFolder, startServer } from "./server.ts";

/** Of every weight, so that no benchmark sells out. */
export const OPENING_STOCK = 100_000;

export interface Shop extends Server {
  products: Product[];
  location: DatabaseLocation;
  /** A second process on the same database. */
  startAnother: () => Promise<Server>;
}

function wordFor(seed: number): string {
  return (Math.abs(seed * 2_654_435_761 + Number(seed < 0)) % 2 ** 31)
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));
}

/** The demo's menu over and over. Each copy has a word of its own, so that the vocabulary grows too. */
function menuOf(size: number): Product[] {
  const demo = demoProducts();
  return Array.from({ length: size }, (_, index) => {
    const product = demo[index % demo.length] as Product;
    return {
      ...product,
      id: index + 1,
      name: `${product.name} ${wordFor(index)}`,
      brand: index < demo.length ? product.brand : `${product.brand} ${index % 11}`,
      offers: product.offers.map((offer) => ({ ...offer, stock: OPENING_STOCK })),
    };
  });
}

export interface ShopPlan {
  /** Each further store has half of the first's products, and as many of its own. */
  stores?: number;
  specials?: Special[];
  /** Changes the products before they are stored. */
  edit?: (product: Product) => Product;
  flags?: string[];
  env?: Record<string, string>;
}

/** The built server with the demo's store and specials. Rate limits are on, behind a proxy on this machine. */
export async function openShop(size: number, plan: ShopPlan = {}): Promise<Shop> {
  const {
    stores = 1,
    specials = demoSpecials(),
    edit = (product): Product => product,
    flags = [],
    env = {},
  } = plan;
  const [dataDir, products] = [scratchFolder(), menuOf(size).map(edit)];
  const location = { dataDir, databaseUrl: env.DATABASE_URL };
  const db = await openDatabase(location);
  await db.transaction().execute(async (transaction) => {
    await saveStore(transaction, { ...demoStore(), marketplace_listed: true });
    await saveOperatorSettings(transaction, { marketplace_enabled: stores > 1 });
    for (const batch of batches(products)) {
      const rows = batch.map(({ id, offers, ...it }) => ({ store_id: 1, id, details: JSON.stringify(it) }));
      const offers = batch.flatMap(({ id, offers }) =>
        offers.map(({ stock, jar, ...it }) => ({ store_id: 1, product_id: id, ...it })),
      );
      await transaction.insertInto("products").values(rows).execute();
      await transaction.insertInto("offers").values(offers).execute();
      await setCounts(transaction, 1, new Map(batch.map((it) => [it.id, figuresOf(it.offers)])));
    }
    const rows = specials.map((it) => ({
      store_id: 1,
      id: it.id,
      details: JSON.stringify(it),
      source: "staff" as const,
    }));
    await transaction.insertInto("specials").values(rows).execute();
    for (let id = 2; id <= stores; id++) await copyStore(transaction, id);
  });
  await db.destroy();
  const startAnother = (): Promise<Server> =>
    startServer(dataDir, ["--trust-proxy", "127.0.0.1", ...flags], env);
  return { ...(await startAnother()), products, location, startAnother };
}

async function copyStore(db: Db, id: number): Promise<void> {
  await saveStore(db, { ...demoStore(), id, name: `Shop ${wordFor(id)}`, marketplace_listed: true });
  const own = `replace(details, '{"name":"', '{"name":"${wordFor(-id)} ')`;
  await copyRows(db, "products", "store_id = 1", {
    store_id: `${id}`,
    details: `iif(id % 2, details, ${own})`,
  });
  for (const table of ["offers", "stock_counts", "specials"])
    await copyRows(db, table, "store_id = 1", { store_id: `${id}` });
}

/** In SQLite, with some columns given as SQL. */
export async function copyRows(
  db: Db,
  table: string,
  where: string,
  changes: Record<string, string>,
): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from pragma_table_info(${table})`.execute(db);
  const values = rows.map(({ name }) => changes[name] ?? `"${name}"`);
  await sql.raw(`insert into ${table} select ${values} from ${table} where ${where}`).execute(db);
}

export async function signInAsOwner(shop: Shop): Promise<Record<string, string>> {
  const owner = { email: "owner@example.com", name: "Owner", password: "a long bench password" };
  const body = { token: /#(\S+)/.exec(shop.greeting)?.[1], ...owner };
  const { token } = await callApi<{ token: string }>(shop, "/staff/links/redeem", { body });
  return { Authorization: `Bearer ${token}` };
}
