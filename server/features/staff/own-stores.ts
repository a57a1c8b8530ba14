import type { Store } from "../../../core/model/store.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import { allStores } from "../stores/all-stores.ts";
import { requireStore } from "../stores/queries.ts";
import type { Caller } from "./access.ts";
import { roleIn } from "./access.ts";

/** The stores that a write is for. The caller must own every one. */
export async function ownedStores(db: Db, { grants }: Caller, ids: readonly number[]): Promise<Store[]> {
  const stores: Store[] = [];
  // In one order, so that two such writes cannot wait for each other.
  for (const id of [...new Set(ids)].sort((a, b) => a - b)) {
    if (roleIn(grants, id) !== "owner")
      throw new ApiError("forbidden", `You are not an owner of store ${id}.`);
    stores.push(await requireStore(db, id));
  }
  return stores;
}

/** The store in the path, and with `stores=all` every other that the caller owns. */
export async function storesAsked(
  db: Db,
  {
    caller,
    params,
    query,
  }: { caller: Caller; params: { store_id: number }; query: { stores?: "all" | undefined } },
): Promise<[Store, ...Store[]]> {
  const others = query.stores ? await allStores(db) : [];
  return [
    await requireStore(db, params.store_id),
    ...others.filter(({ id }) => id !== params.store_id && roleIn(caller.grants, id) === "owner"),
  ];
}
