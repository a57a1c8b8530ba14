import { setImmediate } from "node:timers/promises";
import { DAY } from "../../../core/model/time.ts";
import { batches } from "../../batches.ts";
import type { Db } from "../../db/tables.ts";
import type { Job } from "../../job.ts";
import type { Services } from "../../services.ts";

/** A picture is uploaded before the form that names it is saved, and a mistaken removal can be undone. */
export const UNUSED_IMAGE_DAYS = 30;

const PAGE_ROWS = 500;
const PICTURE_ADDRESS = /\/images\/([\da-f]{64})/g;
const SETTINGS = ["stores", "operator_settings", "operators", "brand_partners", "partner_configs"] as const;

/** Deletes uploaded pictures that no record has named for a while. */
export const SWEEP_IMAGES: Job = {
  name: "sweep images",
  every: DAY,
  async run({ db, now }: Services, stopping: AbortSignal): Promise<void> {
    const stored = await db.selectFrom("images").select("digest").execute();
    const unused = new Set(stored.map(({ digest }) => digest));
    for await (const texts of recordsThatMayNamePictures(db)) {
      if (stopping.aborted) return;
      for (const { text } of texts)
        for (const [, digest = ""] of text.matchAll(PICTURE_ADDRESS)) unused.delete(digest);
      if (unused.size === 0) break;
    }

    const marked = await db.selectFrom("unused_images").select("digest").execute();
    const usedAgain = marked.map(({ digest }) => digest).filter((digest) => !unused.has(digest));
    for (const digests of batches(usedAgain))
      await db.deleteFrom("unused_images").where("digest", "in", digests).execute();
    for (const digests of batches([...unused])) {
      await db
        .insertInto("unused_images")
        .values(digests.map((digest) => ({ digest, since: now() })))
        .onConflict((conflict) => conflict.column("digest").doNothing())
        .execute();
    }

    const next = db
      .selectFrom("unused_images")
      .select("digest")
      .where("since", "<=", now() - UNUSED_IMAGE_DAYS * DAY)
      .limit(1);
    // One at a time, since each may be megabytes and orders wait meanwhile.
    while (!stopping.aborted) {
      const { numDeletedRows } = await db.deleteFrom("images").where("digest", "in", next).executeTakeFirst();
      if (!numDeletedRows) return;
      await setImmediate();
    }
  },
};

/** Every store's, since stores that upload the same file share one picture. */
async function* recordsThatMayNamePictures(db: Db): AsyncGenerator<{ text: string }[]> {
  for (const table of SETTINGS) yield await db.selectFrom(table).select("settings as text").execute();

  for (const store of await db.selectFrom("stores").select("id").execute()) {
    const products = db.selectFrom("products").where("store_id", "=", store.id);
    yield* pages((after) => products.select(["id", "details as text"]).where("id", ">", after).orderBy("id"));
    // The menu file's own picture comes back when an import overwrites staff's edits.
    const imported = db.selectFrom("imported_products").where("store_id", "=", store.id);
    yield* pages((after) =>
      imported
        .select(["product_id as id", "source as text"])
        .where("product_id", ">", after)
        .orderBy("product_id"),
    );
  }
  // A receipt shows a product as it was sold.
  yield* pages((after) =>
    db
      .selectFrom("reservation_lines")
      .select(["id", "details as text"])
      .where("id", ">", after)
      .orderBy("id"),
  );
}

interface RowsById {
  limit: (rows: number) => { execute: () => Promise<{ id: number; text: string }[]> };
}

async function* pages(rowsAfter: (id: number) => RowsById): AsyncGenerator<{ text: string }[]> {
  for (let after: number | undefined = -1; after !== undefined; ) {
    const rows: { id: number; text: string }[] = await rowsAfter(after).limit(PAGE_ROWS).execute();
    yield rows;
    after = rows.at(-1)?.id;
    // SQLite answers without ever giving requests a turn.
    await setImmediate();
  }
}
