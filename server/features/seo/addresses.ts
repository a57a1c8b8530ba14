import type { Store } from "../../../core/model/store.ts";
import type { MenuHome } from "../../../core/rules/menu-home.ts";
import { ownHome } from "../../../core/rules/menu-home.ts";
import type { Services } from "../../services.ts";
import { slugOf } from "../marketplace/listed-stores.ts";
import { storeDirectory } from "../stores/all-stores.ts";
import { loadHomes } from "../stores/site-address.ts";

function marketStorePath(store: Pick<Store, "id" | "slug" | "name">): string {
  return `/stores/${store.id}/${slugOf(store)}`;
}

export function productPath(id: number | string, { url_slug }: { url_slug: string }): string {
  return `/products/${id}/${encodeURIComponent(url_slug)}`;
}

export function marketHome(store: Pick<Store, "id" | "slug" | "name">, publicUrl: string): MenuHome {
  return ownHome(publicUrl, marketStorePath(store));
}

/** Of each store that a page may show, by its id. */
export type StoreHomes = (storeId: number) => MenuHome | null;

export async function storeHomes({ db, settings }: Services): Promise<StoreHomes> {
  const homes = await loadHomes(db, settings.publicUrl);
  const { byId } = await storeDirectory(db);
  return (id) => homes.ofStore({ id, menu_url: byId.get(id)?.store.menu_url ?? null });
}
