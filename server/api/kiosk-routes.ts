import {
  changeKiosk,
  createKiosk,
  getKioskStatus,
  listKiosks,
  resetKiosk,
  revokeKiosk,
} from "../../core/contract/kiosks.ts";
import { KIOSK_PATHS, kioskPrefix } from "../../core/model/kiosk.ts";
import { kioskClosure } from "../../core/rules/availability.ts";
import { t } from "../../core/words/t.ts";
import { ApiError } from "../api-error.ts";
import { newToken } from "../features/auth/tokens.ts";
import { deleteBagsOf, notAKiosk } from "../features/kiosk/devices.ts";
import { loadOperatorSettings } from "../features/operator-settings/queries.ts";
import { requireStore } from "../features/stores/queries.ts";
import { type Route, route } from "./route.ts";

function noSuchKiosk(): never {
  throw new ApiError("not_found", "This store has no such kiosk.");
}

export const kioskRoutes: Route[] = [
  route(listKiosks, async ({ params }, { db }) => ({
    kiosks: await db
      .selectFrom("kiosks")
      .selectAll()
      .where("store_id", "=", params.store_id)
      .orderBy("id")
      .execute(),
  })),

  route(createKiosk, async ({ params: { store_id }, body }, { db, now }) => {
    const { token, token_hash } = newToken("kiosk");
    const kiosk = await db
      .insertInto("kiosks")
      .values({ ...body, store_id, token_hash, created_at: now() })
      .returningAll()
      .executeTakeFirstOrThrow();
    return {
      kiosk,
      token,
      landing_path: kioskPrefix(await requireStore(db, store_id)) + KIOSK_PATHS.landing,
    };
  }),

  route(changeKiosk, async ({ params, body }, { db }) => {
    const update = db
      .updateTable("kiosks")
      .set(body)
      .where((row) => row.and(params));
    return { kiosk: (await update.returningAll().executeTakeFirst()) ?? noSuchKiosk() };
  }),

  route(revokeKiosk, ({ params }, { db }) =>
    db.transaction().execute(async (transaction) => {
      const removal = transaction.deleteFrom("kiosks").where((row) => row.and(params));
      const { id } = (await removal.returning("id").executeTakeFirst()) ?? noSuchKiosk();
      await deleteBagsOf(transaction, id);
    }),
  ),

  route(getKioskStatus, async ({ kiosk }, { db, now }) => {
    const store = await requireStore(db, (kiosk ?? notAKiosk()).store_id);
    if ((await loadOperatorSettings(db)).maintenance)
      return { closure: t("This kiosk is down for maintenance. Please order at the counter.") };
    return { closure: kioskClosure(store, now())?.message ?? null };
  }),

  route(resetKiosk, async ({ kiosk: caller }, { db, now }) => {
    const kiosk = caller ?? notAKiosk();
    await deleteBagsOf(db, kiosk.id);
    await db.updateTable("kiosks").set({ last_seen_at: now() }).where("id", "=", kiosk.id).execute();
    return { kiosk };
  }),
];
