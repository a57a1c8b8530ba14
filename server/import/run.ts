import type { Store } from "../../core/model/store.ts";
import type { Db } from "../db/tables.ts";
import { findStore, lockStore, saveStore } from "../features/stores/queries.ts";
import type { Change, Draft, MenuDraft, RowNote, StoreDraft } from "./drafts.ts";
import { planMenu } from "./menu/plan-menu.ts";
import { writeMenu } from "./menu/write-menu.ts";
import { ImportRefusal } from "./refusal.ts";
import { planStore } from "./store/plan-store.ts";

export interface ImportOptions {
  /** The store that a menu is for, whatever the file says. */
  storeId?: number | undefined;
  dryRun?: boolean | undefined;
}

/** The counts are of products for a menu, and of the one store for a store record. */
export interface ImportResult extends Record<Change, number> {
  subject: Draft["subject"];
  store: Store;
  skipped: RowNote[];
  warnings: RowNote[];
}

/** Plans a draft against the database and writes it, all or nothing. Throws an `ImportRefusal`. */
export function runImport(db: Db, draft: Draft, options: ImportOptions = {}): Promise<ImportResult> {
  const run = (connection: Db): Promise<ImportResult> =>
    draft.subject === "store"
      ? importStore(connection, draft, options)
      : importMenu(connection, draft, options);
  return options.dryRun || db.isTransaction ? run(db) : db.transaction().execute(run);
}

async function importStore(db: Db, draft: StoreDraft, options: ImportOptions): Promise<ImportResult> {
  const { id } = draft.store;
  if (options.storeId !== undefined && options.storeId !== id) {
    throw new ImportRefusal(
      "store_mismatch",
      `The file is the record of store ${id}, not ${options.storeId}. Change its id, or leave out --store.`,
    );
  }
  const { store, change } = await planStore(db, draft);
  if (!options.dryRun) await saveStore(db, store);
  return { subject: "store", store, ...tally([{ change }]), skipped: [], warnings: [] };
}

async function importMenu(db: Db, draft: MenuDraft, options: ImportOptions): Promise<ImportResult> {
  const store = await targetStore(db, options.storeId ?? onlyStoreOf(draft));
  // No order or other import may move the menu between the plan and the write.
  if (!options.dryRun) await lockStore(db, store.id);
  const plan = await planMenu(db, store.id, draft.products);
  if (!options.dryRun) await writeMenu(db, plan);
  return {
    subject: "menu",
    store,
    ...tally(plan.products),
    skipped: draft.skipped,
    warnings: draft.warnings,
  };
}

function onlyStoreOf({ storeIds }: MenuDraft): number {
  const [first, second] = storeIds;
  if (first !== undefined && second === undefined) return first;
  const problem =
    first === undefined
      ? "The file does not say which store it is for."
      : `The file names more than one store (${first} and ${second}).`;
  throw new ImportRefusal("store_required", `${problem} Add --store ID.`);
}

async function targetStore(db: Db, id: number): Promise<Store> {
  const store = await findStore(db, id);
  if (store) return store;
  throw new ImportRefusal(
    "store_not_found",
    `There is no store ${id}. Import its store record first, or name another store with --store ID.`,
  );
}

function tally(planned: readonly { change: Change }[]): Record<Change, number> {
  const counts = { created: 0, updated: 0, unchanged: 0 };
  for (const { change } of planned) counts[change]++;
  return counts;
}
