import type { Selectable } from "kysely";
import type { ConnectionChanges, MenuSource } from "../../../core/contract/menu-sync.ts";
import type { SendOrders, TillType } from "../../../core/model/menu-source.ts";
import { isTill } from "../../../core/model/menu-source.ts";
import { ApiError } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { storedMenuSource, storedRooms } from "../../db/stored/imports.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { FetchFailure } from "../../providers/guarded-fetch.ts";
import type { Connection } from "../../providers/pos/client.ts";
import type { TillAccess } from "../../providers/pos/configure.ts";
import { dutchie } from "../../providers/pos/dutchie.ts";
import { flowhub } from "../../providers/pos/flowhub.ts";
import { meadow } from "../../providers/pos/meadow.ts";
import type { MenuFeed, Till } from "../../providers/pos/till.ts";
import { SourceFailure } from "../../providers/pos/till.ts";
import type { Services } from "../../services.ts";
import { requireStore } from "../stores/queries.ts";

export type SyncRow = Selectable<Tables["menu_syncs"]>;

/** What it takes to reach a store's source. */
export interface SourceSettings {
  store_id: number;
  source: MenuSource;
  send_orders: SendOrders | null;
  rooms: string[];
}

type TillSource = Extract<MenuSource, { type: TillType }>;

export function findSync(db: Db, storeId: number): Promise<SyncRow | undefined> {
  return db.selectFrom("menu_syncs").selectAll().where("store_id", "=", storeId).executeTakeFirst();
}

export function settingsOf(db: Db, { store_id, source, send_orders, rooms }: SyncRow): SourceSettings {
  return {
    store_id,
    source: storedMenuSource.read(keyringOf(db).open(source)),
    send_orders,
    rooms: storedRooms.read(rooms),
  };
}

/** The saved settings with `changes`. */
export async function changedSettings(
  db: Db,
  store_id: number,
  changes: ConnectionChanges,
): Promise<SourceSettings> {
  const row = await findSync(db, store_id);
  const saved = row && settingsOf(db, row);
  const source = changes.source ?? saved?.source;
  if (!source)
    throw new ApiError("invalid_request", "The store has no menu source yet, so `source` is required.");
  if (changes.send_orders && !isTill(source.type))
    throw new ApiError("invalid_request", "Only Dutchie POS and Meadow take orders.");
  // Another kind of source starts afresh.
  const kept = saved?.source.type === source.type ? saved : undefined;
  const { send_orders = kept?.send_orders ?? null, rooms = kept?.rooms ?? [] } = changes;
  return { store_id, source, send_orders, rooms };
}

export async function connectFeed(
  services: Services,
  settings: SourceSettings & { source: { type: TillType | "flowhub" } },
  signal?: AbortSignal,
): Promise<MenuFeed> {
  const { source } = settings;
  if (source.type === "flowhub") return flowhub(connectionTo(services, source.type, signal), source);
  return connectTill(services, { ...settings, source }, signal);
}

export async function connectTill(
  services: Services,
  { source, rooms, store_id }: SourceSettings & { source: TillSource },
  signal?: AbortSignal,
): Promise<Till> {
  const connection = connectionTo(services, source.type, signal);
  if (source.type === "dutchie") return dutchie(connection, source, { rooms, now: services.now() });
  const store = await requireStore(services.db, store_id);
  return meadow(connection, source, store.delivery && !store.pickup ? "delivery" : "pickup");
}

function connectionTo({ tills }: Services, type: keyof TillAccess["urls"], signal?: AbortSignal): Connection {
  return { base: tills.urls[type], fetch: (url, request) => tills.fetch(url, { ...request, signal }) };
}

export function isSourceFailure(error: unknown): error is Error {
  return error instanceof FetchFailure || error instanceof SourceFailure;
}
