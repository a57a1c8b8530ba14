import { inTransaction } from "../../db/in-transaction.ts";
import type { Db } from "../../db/tables.ts";
import { lockStore } from "../../features/stores/queries.ts";
import type { MenuDraft } from "../drafts.ts";
import type { OnProgress } from "../progress.ts";
import { loadCatalogVersion, type MenuPlan, type PlanOptions, planMenu } from "./plan-menu.ts";
import { newRun, stage, unstage } from "./staging.ts";
import { writeMenu } from "./write-menu.ts";

export interface ApplyOptions extends PlanOptions {
  onProgress?: OnProgress | undefined;
  /** Writes that must stand or fall with the menu's. Throwing undoes the import. */
  alongside: (transaction: Db, plan: MenuPlan) => Promise<void>;
}

const TRIES_WITHOUT_THE_LOCK = 3;

/**
 * Plans and stages with the store open for orders, and locks it only for the move. An edit or another import
 * in between makes the plan stale, so it starts again, and in the end holds the lock throughout.
 */
export async function applyMenu(
  db: Db,
  storeId: number,
  draft: MenuDraft,
  options: ApplyOptions,
): Promise<MenuPlan> {
  for (let tries = 0; tries < TRIES_WITHOUT_THE_LOCK && !db.isTransaction; tries++) {
    const plan = await planMenu(db, storeId, draft, options);
    const run = newRun();
    try {
      await stage(db, run, plan, options.onProgress);
      const isWritten = await inTransaction(db, async (transaction) => {
        await lockStore(transaction, storeId);
        const isFresh = (await loadCatalogVersion(transaction, storeId)) === plan.catalogVersion;
        if (isFresh) await commit(transaction, run, plan, options);
        return isFresh;
      });
      if (isWritten) return plan;
    } finally {
      await unstage(db, run, plan);
    }
  }

  return inTransaction(db, async (transaction) => {
    await lockStore(transaction, storeId);
    const plan = await planMenu(transaction, storeId, draft, options);
    const run = newRun();
    await stage(transaction, run, plan);
    await commit(transaction, run, plan, options);
    await unstage(transaction, run, plan);
    return plan;
  });
}

async function commit(transaction: Db, run: number, plan: MenuPlan, options: ApplyOptions): Promise<void> {
  await writeMenu(transaction, run, plan);
  await options.alongside(transaction, plan);
}
