import { createHash } from "node:crypto";
import type { Updateable } from "kysely";
import { MINUTE } from "../../../core/model/time.ts";
import type { Tables } from "../../db/tables.ts";
import type { Catalog } from "../../providers/pos/till.ts";
import type { Services } from "../../services.ts";
import { createImport } from "../imports/records.ts";
import { hasRoomForTask, startTask } from "../imports/start-task.ts";
import { loadStockVersion } from "../stock/counts.ts";
import type { SyncRow } from "./connection.ts";
import { isSourceFailure, settingsOf } from "./connection.ts";
import { readSource } from "./read-source.ts";
import { saveTillItems } from "./till-items.ts";

const FETCHES_AT_ONCE = 8;

/** Fetches each menu that is due, and imports it if it has changed. */
export async function syncMenus(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, now } = services;
  const due = await db
    .selectFrom("menu_syncs")
    .selectAll()
    .where("due_at", "<=", now())
    .orderBy("due_at")
    .execute();
  // The lanes share one iterator, so that a slow source holds up no other store.
  const waiting = due.values();
  const lane = async (): Promise<void> => {
    for (const sync of waiting) {
      if (stopping.aborted || !hasRoomForTask(services, sync.store_id)) continue;
      const claim = await db
        .updateTable("menu_syncs")
        .set({ due_at: now() + sync.every_minutes * MINUTE })
        .where((row) => row.and({ store_id: sync.store_id, due_at: sync.due_at }))
        .executeTakeFirst();
      if (claim.numUpdatedRows > 0) await syncMenu(services, sync, stopping);
    }
  };
  const ends = await Promise.allSettled(Array.from({ length: FETCHES_AT_ONCE }, lane));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}

async function syncMenu(services: Services, sync: SyncRow, signal: AbortSignal): Promise<void> {
  const { db, now } = services;
  const { store_id } = sync;
  // False if the owner has changed or removed the source meanwhile.
  const record = async (changes: Updateable<Tables["menu_syncs"]>): Promise<boolean> => {
    const update = db
      .updateTable("menu_syncs")
      .set(changes)
      .where((row) => row.and({ store_id, source: sync.source }));
    return (await update.executeTakeFirst()).numUpdatedRows > 0;
  };
  const last = await db
    .selectFrom("imports")
    .select("status")
    .where("id", "=", sync.last_import_id ?? 0)
    .executeTakeFirst();
  if (last?.status === "applying") return;

  const settings = settingsOf(db, sync);
  const { source } = settings;
  const stock_version = await loadStockVersion(db, store_id);
  let menu: Uint8Array | Catalog;
  try {
    menu = await readSource(services, settings, signal);
  } catch (error) {
    if (!isSourceFailure(error)) throw error;
    if (!signal.aborted) await record({ fetch_error: error.message });
    return;
  }

  // Importing an unchanged file again would put back the stock that has been sold since.
  const digest = createHash("sha256")
    .update(menu instanceof Uint8Array ? menu : JSON.stringify(menu))
    .digest("hex");
  const isNew = digest !== sync.digest || (last !== undefined && last.status !== "done");
  if (!(await record({ fetched_at: now(), fetch_error: null })) || !isNew) return;

  if (!(menu instanceof Uint8Array)) await saveTillItems(db, store_id, menu.items);
  const file = menu instanceof Uint8Array ? menu : menu.rows;
  const file_name = source.type === "url" ? new URL(source.url).host : source.type;
  const fields = { store_id, file_name, status: "applying", stock_version, scheduled: 1 } as const;
  const id = await createImport(db, fields, { hide_missing: sync.hide_missing === 1 }, now());
  await record({ last_import_id: id, digest });
  await startTask(services, store_id, { id, file });
}
