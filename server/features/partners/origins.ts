import { sql } from "kysely";
import type { Store } from "../../../core/model/store.ts";
import { isAllowedOrigin } from "../../../core/rules/origins.ts";
import type { Db } from "../../db/tables.ts";
import { loadStores } from "./queries.ts";

const MAX_ORIGIN_LENGTH = 300;

/** Finds stores by the sites that they allow. Each read checks a version, so any process's change shows at once. */
export class StoreOrigins {
  readonly #db: Db;
  #cached: { version: string; stores: Store[] } | undefined;

  constructor(db: Db) {
    this.#db = db;
  }

  async storesAllowing(origin: string): Promise<Store[]> {
    if (origin.length > MAX_ORIGIN_LENGTH) return [];
    const version = JSON.stringify(
      await this.#db
        .selectFrom("stores")
        .select([sql`count(*)`.as("stores"), sql`sum(catalog_version)`.as("changes")])
        .execute(),
    );
    if (this.#cached?.version !== version)
      this.#cached = { version, stores: await loadStores(this.#db, null) };
    return this.#cached.stores.filter((store) => isAllowedOrigin(origin, store.allowed_origins));
  }
}
