import type { CustomerType } from "../../../core/model/customer-type.ts";
import { customerTypeAt } from "../../../core/model/customer-type.ts";
import { sum } from "../../../core/model/money.ts";
import type { Store } from "../../../core/model/store.ts";
import { HOUR, type Instant, MINUTE, SECOND } from "../../../core/model/time.ts";
import { batches } from "../../batches.ts";
import type { Db } from "../../db/tables.ts";
import type { Job } from "../../job.ts";
import type { Services } from "../../services.ts";
import { onOfferAt } from "../menu/catalog.ts";
import { Lexicon } from "../menu/lexicon.ts";
import { listPartners } from "../partners/queries.ts";
import type { Directory } from "../stores/all-stores.ts";
import { storeDirectory } from "../stores/all-stores.ts";
import type { StoreVersions } from "../stores/queries.ts";
import { Assortment } from "./assortment.ts";
import { listedStores } from "./listed-stores.ts";
import { MarketNaming } from "./naming.ts";

/** A lexicon only grows, so it is begun again once it is this many times the size of the menus, and large. */
const MOST_WASTE = { times: 5, words: 200_000 };

const LEAST_KEPT_READY = 2;
const STORES_AT_ONCE = 10;

interface Kept {
  catalogVersion: number;
  /** When it was ranked, and the `stock_version` then. */
  ranked: { at: Instant; version: number };
  /** The last minute in which its specials were found to be those on offer. */
  minute: number;
  loading: Promise<Assortment>;
  loaded?: Assortment;
}

/** The index of the listed stores' menus. Each read first takes in what any process has changed in those stores. */
class Market {
  /** Goes up whenever something sells out or comes back. */
  rangeChanges = 0;
  /** The last whose stock was all counted into that. */
  checked: Directory | undefined;
  readonly #db: Db;
  readonly #kept = new Map<string, Kept>();
  #shared = { partners: "", naming: new MarketNaming([]), lexicon: new Lexicon() };
  #edition = "";

  constructor(db: Db) {
    this.#db = db;
  }

  get naming(): MarketNaming {
    return this.#shared.naming;
  }

  async assortments(stores: readonly Store[], now: Instant, asked?: CustomerType): Promise<Assortment[]> {
    const directory = await storeDirectory(this.#db);
    if (directory.edition !== this.#edition) await this.#takeInChanges(directory);
    const shared = this.#shared;
    const assortments: Assortment[] = [];
    for (const { id } of stores) {
      const current = directory.byId.get(id);
      if (!current) continue;
      const customerType = customerTypeAt(current.store, asked);
      const kept = this.#keep(current, customerType, now);
      const assortment = kept.loaded ?? (await kept.loading);
      if (
        assortment.stockVersion < current.stock_version &&
        (await assortment.followStock(this.#db, current.stock_version))
      )
        this.rangeChanges++;
      assortments.push(assortment);
    }
    // Menus of two lexicons cannot be searched together.
    return shared === this.#shared ? assortments : this.assortments(stores, now, asked);
  }

  /** Loads again one store that has had orders since it was ranked an hour ago. Nobody waits for that. */
  async rankAgain(now: Instant): Promise<void> {
    const { byId } = await storeDirectory(this.#db);
    for (const [name, kept] of this.#kept) {
      const current = byId.get(kept.loaded?.store.id ?? 0);
      if (!current || now - kept.ranked.at < HOUR || kept.ranked.version === current.stock_version) continue;
      const fresh = this.#load(current, name.split(" ")[1] as CustomerType, now);
      await fresh.loading;
      if (this.#kept.get(name) === kept) this.#kept.set(name, fresh);
      this.rangeChanges++;
      return;
    }
  }

  #keep(current: StoreVersions & { store: Store }, customerType: CustomerType, now: Instant): Kept {
    const name = `${current.store.id} ${customerType}`;
    const kept = this.#kept.get(name);
    if (kept?.catalogVersion === current.catalog_version && hasTodaysSpecials(kept, now)) return kept;
    const fresh = this.#load(current, customerType, now);
    fresh.loading.catch(() => this.#kept.get(name) === fresh && this.#kept.delete(name));
    this.#kept.set(name, fresh);
    return fresh;
  }

  #load(
    { store, catalog_version, stock_version }: StoreVersions & { store: Store },
    customerType: CustomerType,
    now: Instant,
  ): Kept {
    const wanted = { storeId: store.id, customerType, stockVersion: stock_version, now };
    const kept: Kept = {
      catalogVersion: catalog_version,
      ranked: { at: now, version: stock_version },
      minute: Math.floor(now / MINUTE),
      loading: Assortment.load(this.#db, wanted, this.#shared).then(
        (loaded) => Object.assign(kept, { loaded }).loaded,
      ),
    };
    return kept;
  }

  /** Saving a brand partner changes every store's version. */
  async #takeInChanges({ edition, byId }: Directory): Promise<void> {
    const brands = await listPartners(this.#db, "brand_partners");
    const partners = JSON.stringify(
      brands.map(({ id, name, aliases, description, logo_url }) => [
        id,
        name,
        aliases,
        description,
        logo_url,
      ]),
    );
    const rows = sum([...this.#kept.values()].map(({ loaded }) => loaded?.index.size ?? 0));
    const { keys, vocabulary, profiles } = this.#shared.lexicon;
    const isWasteful =
      keys.length + profiles.length + vocabulary.words.length > MOST_WASTE.words + MOST_WASTE.times * rows;
    if (partners !== this.#shared.partners || isWasteful) {
      const naming = new MarketNaming(brands);
      this.#shared = { partners, naming, lexicon: new Lexicon(naming) };
      this.#kept.clear();
    }
    for (const [name, { loaded }] of this.#kept)
      if (loaded && !byId.get(loaded.store.id)?.store.marketplace_listed) this.#kept.delete(name);
    this.#edition = edition;
  }
}

function hasTodaysSpecials(kept: Kept, now: Instant): boolean {
  const minute = Math.floor(now / MINUTE);
  if (minute === kept.minute || !kept.loaded) return true;
  if (onOfferAt(kept.loaded.terms, now).key !== kept.loaded.onOffer.key) return false;
  kept.minute = minute;
  return true;
}

const markets = new WeakMap<Db, Market>();

export function marketOf(db: Db): Market {
  const market = markets.get(db) ?? new Market(db);
  markets.set(db, market);
  return market;
}

/** Those of `stores` in their order, or else of every listed store. */
export async function assortmentsAt(
  { db, catalogs, now }: Services,
  stores?: readonly { store: Store }[],
): Promise<Assortment[]> {
  const wanted = stores?.map(({ store }) => store) ?? (await listedStores(db));
  return marketOf(db).assortments(wanted, now(), catalogs.customerType);
}

/** Changes with whatever the marketplace's lists show, but for the clock. */
export async function marketEdition(services: Services): Promise<string> {
  const [directory, market] = [await storeDirectory(services.db), marketOf(services.db)];
  if (market.checked !== directory) await assortmentsAt(services);
  market.checked = directory;
  return `${directory.edition} ${market.rangeChanges}`;
}

/** So that shoppers seldom wait for a menu to be indexed. */
export const INDEX_MARKET: Job = {
  name: "index the marketplace",
  every: 5 * SECOND,
  inEveryProcess: true,
  async run({ db, now }: Services, stopping: AbortSignal): Promise<void> {
    const [market, stores] = [marketOf(db), await listedStores(db)];
    // A lone store's is quick to make, and most such servers never show it.
    if (stores.length < LEAST_KEPT_READY) return market.rankAgain(now());
    for (const some of batches(stores, STORES_AT_ONCE))
      if (!stopping.aborted) await market.assortments(some, now());
    await market.rankAgain(now());
  },
};
