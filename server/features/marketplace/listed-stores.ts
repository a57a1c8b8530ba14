import type { OperatorSettings } from "../../../core/model/operator-settings.ts";
import type { Store } from "../../../core/model/store.ts";
import { slugify } from "../../../core/rules/slug.ts";
import type { Db } from "../../db/tables.ts";
import { loadOperatorSettings } from "../operator-settings/queries.ts";
import { allStores } from "../stores/all-stores.ts";

export function isListed(store: Store, settings: OperatorSettings): boolean {
  const state = store.state ?? "";
  const isBarred = settings.illegal_states.includes(state) || settings.regulated_states.includes(state);
  return settings.marketplace_enabled && store.marketplace_listed && !isBarred;
}

/** The stores that the marketplace shows. */
export async function listedStores(db: Db): Promise<Store[]> {
  const settings = await loadOperatorSettings(db);
  return (await allStores(db)).filter((store) => isListed(store, settings));
}

/** A store's own slug may be any text. */
export function slugOf({ slug, name }: Pick<Store, "slug" | "name">): string {
  return slugify(slug) || slugify(name) || "store";
}
