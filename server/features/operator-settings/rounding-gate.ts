import { passesGate } from "../../../core/model/operator-settings.ts";
import type { Store } from "../../../core/model/store.ts";
import type { Db } from "../../db/tables.ts";
import { loadOperatorSettings } from "./queries.ts";

/** Outside the gate a store's own rule is ignored, and its country's holds. */
export async function withRoundingGate(db: Db, store: Store): Promise<Store> {
  if (store.cash_rounding === null) return store;
  const { rounding_store_ids } = await loadOperatorSettings(db);
  return passesGate(rounding_store_ids, store.id) ? store : { ...store, cash_rounding: null };
}
