import { sql } from "kysely";
import type { Store } from "../../../core/model/store.ts";
import { isAllowedOrigin } from "../../../core/rules/origins.ts";
import type { Db } from "../../db/tables.ts";
import { deepFreeze } from "../../deep-freeze.ts";
import type { StoreVersions } from "./queries.ts";
import { findStore } from "./queries.ts";

const MAX_ORIGIN_LENGTH = 300;

export interface Directory {
  /** Changes with any store's settings or menu, and `stockEdition` with its stock. */
  edition: string;
  stockEdition: string;
  stores: Store[];
  byId: Map<number, StoreVersions & { store: Store }>;
}

const cache = new WeakMap<Db, Directory>();

/** Reading a store's settings is slow, so it is done again only after some process has changed them. */
export async function storeDirectory(db: Db): Promise<Directory> {
  const { rows } = await sql<{ stores: number; changes: string; moves: string }>`
    select count(*) as stores, sum(catalog_version) as changes, sum(stock_version) as moves from stores`.execute(
    db,
  );
  const [edition, stockEdition] = [`${rows[0]?.stores} ${rows[0]?.changes}`, `${rows[0]?.moves}`];
  const cached = cache.get(db);
  if (cached?.edition === edition && cached.stockEdition === stockEdition) return cached;

  const byId: Directory["byId"] = new Map();
  const versions = db.selectFrom("stores").select(["id", "catalog_version", "stock_version"]).orderBy("id");
  for (const { id, catalog_version, stock_version } of await versions.execute()) {
    const known = cached?.byId.get(id);
    const store = known?.catalog_version === catalog_version ? known.store : await findStore(db, id);
    if (store) byId.set(id, { store, catalog_version, stock_version });
  }
  const directory = {
    edition,
    stockEdition,
    byId,
    stores:
      cached?.edition === edition ? cached.stores : deepFreeze([...byId.values()].map(({ store }) => store)),
  };
  cache.set(db, directory);
  return directory;
}

export async function allStores(db: Db): Promise<Store[]> {
  return (await storeDirectory(db)).stores;
}

export async function storesAllowing(db: Db, origin: string): Promise<Store[]> {
  if (origin.length > MAX_ORIGIN_LENGTH) return [];
  return (await allStores(db)).filter((store) => isAllowedOrigin(origin, store.allowed_origins));
}
