import { isDeepStrictEqual } from "node:util";
import type { Store } from "../../../core/model/store.ts";
import type { Db } from "../../db/tables.ts";
import { findStore } from "../../features/stores/queries.ts";
import type { Change, StoreDraft } from "../drafts.ts";

export interface StorePlan {
  store: Store;
  change: Change;
}

/** Records from other systems lack these. Losing them would take the menu off the shop's site, or end a pause. */
const KEPT_UNLESS_NAMED = [
  "allowed_origins",
  "ordering_paused",
  "ordering_paused_message",
  "banner_message_settings",
  "theme",
] as const;

export async function planStore(db: Db, draft: StoreDraft): Promise<StorePlan> {
  const stored = await findStore(db, draft.store.id);
  if (!stored) return { store: draft.store, change: "created" };
  const kept = KEPT_UNLESS_NAMED.filter((name) => !draft.namedFields.includes(name));
  const store = { ...draft.store, ...Object.fromEntries(kept.map((name) => [name, stored[name]])) };
  return { store, change: isDeepStrictEqual(store, stored) ? "unchanged" : "updated" };
}
