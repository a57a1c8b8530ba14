import { isDeepStrictEqual } from "node:util";
import type { Product } from "../../../core/model/product.ts";
import type { Special } from "../../../core/model/special.ts";
import type { Db } from "../../db/tables.ts";
import { loadProducts, loadSpecials } from "../../features/menu/queries.ts";
import type { Change, OfferDraft, ProductDraft } from "../drafts.ts";
import { idGenerator } from "./ids.ts";
import { type OffersByProduct, planSpecials, withSales } from "./plan-specials.ts";

export interface PlannedProduct extends ProductDraft {
  id: number;
  change: Change;
}

export interface MenuPlan {
  storeId: number;
  /** One for each draft. */
  products: PlannedProduct[];
  /** Every special from a menu that the store has afterwards. */
  specials: Special[];
}

/** Works out what the drafts change. It only reads. */
export async function planMenu(db: Db, storeId: number, drafts: readonly ProductDraft[]): Promise<MenuPlan> {
  const stored = await loadProducts(db, storeId);
  const idByKey = await loadImportKeys(db, storeId);
  const staffIds = await loadStaffSpecialIds(db, storeId);
  const menuSpecials = (await loadSpecials(db, storeId)).filter((special) => !staffIds.has(special.id));
  const storedOffers = withSales(stored, menuSpecials);

  const fileIds = drafts.flatMap(({ identity }) => (typeof identity === "number" ? identity : []));
  const nextId = idGenerator(new Set([...stored.keys(), ...fileIds]));
  const claimed = new Set(fileIds);
  const idFor = (key: string): number => {
    const id = idByKey.get(key);
    return id === undefined || claimed.has(id) ? nextId() : id;
  };

  const products = drafts.map((draft): PlannedProduct => {
    const id = typeof draft.identity === "number" ? draft.identity : idFor(draft.identity);
    return { ...draft, id, change: changeTo(stored.get(id), storedOffers.get(id) ?? [], draft) };
  });

  // The file comes first, so that its specials keep their ids when older terms must live on beside them.
  const offers: OffersByProduct = new Map(products.map((product) => [product.id, product.offers]));
  for (const [id, untouched] of storedOffers) if (!offers.has(id)) offers.set(id, untouched);
  return { storeId, products, specials: planSpecials(offers, menuSpecials, staffIds) };
}

function changeTo(stored: Product | undefined, storedOffers: OfferDraft[], draft: ProductDraft): Change {
  if (!stored) return "created";
  const { id, offers, ...details } = stored;
  const asSold = ({ sale, ...offer }: OfferDraft): unknown => [offer, sale?.terms];
  const isSame =
    isDeepStrictEqual(storedOffers.map(asSold), draft.offers.map(asSold)) &&
    isDeepStrictEqual(details, draft.details);
  return isSame ? "unchanged" : "updated";
}

async function loadImportKeys(db: Db, storeId: number): Promise<Map<string | null, number>> {
  const rows = await db
    .selectFrom("products")
    .select(["import_key", "id"])
    .where("store_id", "=", storeId)
    .where("import_key", "is not", null)
    .orderBy("id")
    .execute();
  return new Map(rows.map((row) => [row.import_key, row.id]));
}

async function loadStaffSpecialIds(db: Db, storeId: number): Promise<Set<number>> {
  const rows = await db
    .selectFrom("specials")
    .select("id")
    .where("store_id", "=", storeId)
    .where("source", "!=", "menu")
    .execute();
  return new Set(rows.map((row) => row.id));
}
