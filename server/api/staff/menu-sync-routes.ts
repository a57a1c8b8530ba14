import {
  getMenuSync,
  type PresentedSync,
  runMenuSync,
  setMenuSync,
  stopMenuSync,
  testMenuSync,
} from "../../../core/contract/menu-sync.ts";
import { ApiError } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { storedMenuSource, storedRooms } from "../../db/stored/imports.ts";
import type { Db } from "../../db/tables.ts";
import { changedSettings, findSync, settingsOf } from "../../features/menu-sync/connection.ts";
import { testSource } from "../../features/menu-sync/read-source.ts";
import { forgetTillItems } from "../../features/menu-sync/till-items.ts";
import { type Route, route } from "../route.ts";

export const menuSyncRoutes: Route[] = [
  route(getMenuSync, ({ params }, { db }) => answer(db, params.store_id)),

  route(setMenuSync, async ({ params: { store_id }, body }, { db, now }) => {
    const { source, send_orders, rooms } = await changedSettings(db, store_id, body);
    const fields = {
      source: keyringOf(db).seal(storedMenuSource.write(source)),
      send_orders,
      rooms: storedRooms.write(rooms),
      every_minutes: body.every_minutes,
      hide_missing: Number(body.hide_missing),
      due_at: now(),
      fetch_error: null,
      digest: null,
    };
    if (fields.source !== (await findSync(db, store_id))?.source) await forgetTillItems(db, store_id);
    await db
      .insertInto("menu_syncs")
      .values({ store_id, ...fields })
      .onConflict((conflict) => conflict.column("store_id").doUpdateSet(fields))
      .execute();
    return answer(db, store_id);
  }),

  route(testMenuSync, async ({ params, body }, services) =>
    testSource(services, await changedSettings(services.db, params.store_id, body)),
  ),

  route(runMenuSync, async ({ params: { store_id } }, { db, now }) => {
    await db.updateTable("menu_syncs").set({ due_at: now() }).where("store_id", "=", store_id).execute();
    const sync = await answer(db, store_id);
    if (!sync.menu_sync) throw new ApiError("not_found", "The store has no menu source.");
    return sync;
  }),

  route(stopMenuSync, async ({ params }, { db }) => {
    await db.deleteFrom("menu_syncs").where("store_id", "=", params.store_id).execute();
    await forgetTillItems(db, params.store_id);
    return undefined;
  }),
];

async function answer(db: Db, storeId: number): Promise<PresentedSync> {
  const row = await findSync(db, storeId);
  return { menu_sync: row ? { ...row, ...settingsOf(db, row), hide_missing: row.hide_missing === 1 } : null };
}
