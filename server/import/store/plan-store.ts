import { isDeepStrictEqual } from "node:util";
import type { Store } from "../../../core/model/store.ts";
import type { Db } from "../../db/tables.ts";
import { findStore } from "../../features/stores/queries.ts";
import type { Change, StoreDraft } from "../drafts.ts";

export interface StorePlan {
  store: Store;
  change: Change;
}

export async function planStore(db: Db, draft: StoreDraft): Promise<StorePlan> {
  const stored = await findStore(db, draft.store.id);
  if (!stored) return { store: draft.store, change: "created" };
  // Records from other systems have no origins, and losing them would take the menu off the shop's site.
  const { allowed_origins } = draft.setsOrigins ? draft.store : stored;
  const store = { ...draft.store, allowed_origins };
  return { store, change: isDeepStrictEqual(store, stored) ? "unchanged" : "updated" };
}
