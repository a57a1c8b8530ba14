import type { Db } from "../db/tables.ts";
import { demoProducts } from "./products.ts";
import { demoSpecials } from "./specials.ts";
import { DEMO_STORE_ID, demoStore } from "./store.ts";

/** Adds the demo store and its menu, unless a store already has its id. */
export async function seedDemo(db: Db): Promise<void> {
  const store_id = DEMO_STORE_ID;
  await db.transaction().execute(async (transaction) => {
    // Inserting, not reading first, lets only one of two processes that start together go on.
    const created = await transaction
      .insertInto("stores")
      .values({ id: store_id, settings: JSON.stringify(demoStore()) })
      .onConflict((conflict) => conflict.column("id").doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!created) return;

    const products = demoProducts();
    const productRows = products.map(({ id, offers: _, ...details }) => ({
      store_id,
      id,
      details: JSON.stringify(details),
    }));
    const offerRows = products.flatMap(({ id, offers }) =>
      offers.map((offer) => ({ store_id, product_id: id, ...offer })),
    );
    const specialRows = demoSpecials().map((special) => ({
      store_id,
      id: special.id,
      source: "staff" as const,
      details: JSON.stringify(special),
    }));
    await transaction.insertInto("products").values(productRows).execute();
    await transaction.insertInto("offers").values(offerRows).execute();
    await transaction.insertInto("specials").values(specialRows).execute();
  });
}
