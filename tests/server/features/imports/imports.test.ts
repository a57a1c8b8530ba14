import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test, vi } from "vitest";
import { HOUR } from "../../../../core/model/time.ts";
import { sweepImports } from "../../../../server/features/imports/sweep.ts";
import { expectRefusal } from "../../../support/api-client.ts";
import { aStore } from "../../../support/builders.ts";
import { scratchDir } from "../../../support/database.ts";
import { signIn } from "../../../support/staff.ts";
import { cellsOf, sheet, workbook } from "../../import/sheet-support.ts";
import { IMPORTS, importingShop } from "./support.ts";

const CHAIN = `Name,Category,Price,Quantity,Dispensary
Fig Chews 10pk,Edibles,18,10,North
Night Owl,House,20,,North
Oat Cookie,Edibles,7,,South`;

test("an upload is previewed without changing the menu, and applying it does what the preview said", async () => {
  const shop = await importingShop();
  const preview = await shop.upload(sheet("packages"));
  expect(preview).toMatchObject({ status: "review", problem: null, counts: { created: 3, skipped: 2 } });
  expect(preview.sheet.columns).toContainEqual({
    header: "Available",
    field: "stock",
    samples: ["8", "3", "60"],
  });
  expect(preview.products[0].offers[0]).toEqual({ weight: "eighth_ounce", price: 28, stock: 11 });
  expect(await shop.menu()).toEqual([]);

  const { counts, products } = preview;
  expect(await shop.apply(preview)).toMatchObject({ status: "done", progress: 100, counts, products });
  expect(await shop.apply(preview)).toMatchObject({ status: "done", counts });
  expect(await shop.product(products[0].id)).toMatchObject({ name: "Tide Line", price_eighth_ounce: 28 });
  expect((await shop.owner.request(IMPORTS)).body.imports).toMatchObject([{ file_name: "menu.csv", counts }]);
});

test("cost prices reach no table, and the file goes when the import ends", async () => {
  const shop = await importingShop();
  const everything = async () => {
    const tables = await shop.db.introspection.getTables();
    const rows = await Promise.all(tables.map(({ name }) => shop.db.selectFrom(name).selectAll().execute()));
    const unpacked = rows
      .flat()
      .map((row) => (row.contents ? gunzipSync(Buffer.from(row.contents, "base64")).toString() : row));
    return JSON.stringify(unpacked);
  };
  const preview = await shop.upload(sheet("packages"));
  expect(preview.sheet.withheld_columns).toEqual(["Cost"]);
  expect(await everything()).toContain("A6");
  expect(await everything()).not.toMatch(/\d\.37\b/);
  await shop.apply(await shop.choose(preview, { mapping: { columns: { Cost: "price" } } }));
  expect(await everything()).not.toMatch(/\d\.37\b|\\"A1\\"/);
  expect(await shop.count("import_files")).toBe(0);
  expect(await shop.count("staged_products")).toBe(0);
});

test("it asks which dispensary, takes corrections, and remembers them for the next such file", async () => {
  const shop = await importingShop();
  const asked = await shop.upload(CHAIN);
  expect(asked).toMatchObject({ status: "review", problem: { code: "dispensary_required" }, counts: null });
  expect(asked.sheet.dispensaries).toEqual([
    { value: "North", rows: 2 },
    { value: "South", rows: 1 },
  ]);
  expectRefusal(await shop.owner.upload(`${IMPORTS}/${asked.id}/apply`), "conflict");

  const north = await shop.choose(asked, { mapping: { dispensary: "north" } });
  expect(north.sheet.categories[0]).toEqual({ value: "House", rows: 1, kind: null });
  const mapping = { dispensary: "North", columns: { Quantity: null }, categories: { House: "vape" } };
  expect((await shop.apply(await shop.choose(asked, { mapping }))).counts).toMatchObject({ created: 2 });

  const again = await shop.upload(
    await workbook({ Menu: cellsOf(CHAIN.replace("Dispensary", "DISPENSARY,Bin")) }),
  );
  expect(again).toMatchObject({ choices: { mapping }, counts: { unchanged: 2, skipped: 0 } });
  expect((await shop.upload(sheet("variants"))).choices.mapping.columns).toEqual({});
});

test("a JSON menu goes the same way, and any other file fails with its cause", async () => {
  const shop = await importingShop();
  const rows = [{ product_id: 7, store_id: 99, name: "Plum Drops", kind: "edible", price_each: 20 }];
  expect(await shop.importFile(JSON.stringify(rows))).toMatchObject({
    status: "done",
    counts: { created: 1 },
  });
  const record = { store: { id: 1, name: "Taken Over", time_zone_identifier: "UTC" } };
  for (const file of [JSON.stringify(record), ""]) {
    expect(await shop.upload(file)).toMatchObject({ status: "failed", problem: { code: "not_a_menu" } });
  }
});

test("a preview that is cancelled, replaced or forgotten cannot be applied and leaves no file", async () => {
  const shop = await importingShop();
  const cancelled = await shop.upload(sheet("lots"));
  await shop.owner.upload(`${IMPORTS}/${cancelled.id}/cancel`);
  const replaced = await shop.upload(sheet("lots"));
  const forgotten = await shop.upload(sheet("lots"));
  await sweepImports(shop.services);
  expect((await shop.look(forgotten)).status).toBe("review");
  shop.clock.now += 3 * HOUR;
  await sweepImports(shop.services);
  expect((await shop.look(forgotten)).problem.code).toBe("expired");
  for (const { id } of [cancelled, replaced, forgotten]) {
    expectRefusal(await shop.owner.upload(`${IMPORTS}/${id}/apply`), "conflict");
  }
  expect([await shop.count("import_files"), await shop.count("products")]).toEqual([0, 0]);
});

test("another store's owner cannot reach an import through their own store", async () => {
  const shop = await importingShop();
  const { id } = await shop.upload(sheet("lots"));
  await shop.save({ store: aStore({ id: 2, slug: "other" }), products: [] });
  const other = await signIn(shop, "owner", 2);
  expectRefusal(await other.request(`/staff/stores/2/imports/${id}`), "not_found");
  expectRefusal(await other.upload(`/staff/stores/2/imports/${id}/apply`), "not_found");
});

test("with a worker thread the calls return at once, and the record tells how it goes", async () => {
  const shop = await importingShop();
  const dir = scratchDir();
  const script = join(dir, "worker.mjs");
  symlinkSync(join(process.cwd(), "node_modules"), join(dir, "node_modules"));
  const entryPoints = ["server/features/imports/worker.ts"];
  await build({
    entryPoints,
    outfile: script,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  shop.services.importWorker = { script, location: shop.location };
  const reaches = (it, status) =>
    vi.waitFor(async () => expect((await shop.look(it)).status).toBe(status), 25_000);

  const started = await shop.upload(sheet("lots"));
  expect(started.status).toBe("reading");
  await reaches(started, "review");
  expect((await shop.apply(started)).status).toBe("applying");
  await reaches(started, "done");
  expect(await shop.menu()).toHaveLength(4);
}, 60_000);

/** A shop whose worker runs this code in place of an import. */
async function shopWithWorker(code, caps) {
  const shop = await importingShop();
  const script = join(scratchDir(), "worker.mjs");
  writeFileSync(script, `import { workerData } from "node:worker_threads"; ${code}`);
  shop.services.importWorker = { script, location: shop.location, caps };
  return shop;
}

test.each([
  ["took_too_long", "for (;;);", { megabytes: 64, milliseconds: 100 }],
  [
    "file_too_large",
    "for (const all = []; ; ) all.push(Array(1000).fill(1));",
    { megabytes: 16, milliseconds: 20_000 },
  ],
])(
  "a worker that passes a cap is stopped as %s",
  async (code, work, caps) => {
    const shop = await shopWithWorker(work, caps);
    const started = await shop.upload("Name");
    await expect
      .poll(() => shop.look(started), { timeout: 20_000 })
      .toMatchObject({ status: "failed", problem: { code } });
    expect(shop.log.splice(0)).toHaveLength(1);
  },
  30_000,
);

test("a store that fills its own queue keeps no other store waiting", async () => {
  const gate = join(scratchDir(), "gate");
  writeFileSync(gate, "");
  const shop = await shopWithWorker(`
    import { existsSync } from "node:fs";
    if (workerData.task.file.length === 1) throw new Error("It ran.");
    const timer = setInterval(() => existsSync(${JSON.stringify(gate)}) || clearInterval(timer), 20);`);
  await shop.save({ store: aStore({ id: 2, slug: "other" }), products: [] });
  for (let count = 0; count < 4; count++) await shop.upload("slow");
  expectRefusal(await shop.owner.upload(IMPORTS, "slow"), "rate_limited");

  const other = await signIn(shop, "owner", 2);
  const { id } = (await other.upload("/staff/stores/2/imports", "x")).body.import;
  const status = async () => (await other.request(`/staff/stores/2/imports/${id}`)).body.import.status;
  await expect.poll(status, { timeout: 20_000 }).toBe("failed");
  expect(shop.log.splice(0)).toHaveLength(1);
  rmSync(gate);
}, 30_000);

test("a preview shows translations and what is for patients", async () => {
  const shop = await importingShop();
  const file =
    "Name,Name (French),Category,Price,Med Price,Medical Only\nFog 3.5g,Brume 3.5g,Flower,35,30,yes";
  expect((await shop.upload(file)).products).toMatchObject([
    { translated_names: ["Brume"], medical_only: true, offers: [{ price: 35, medical_price: 30 }] },
  ]);
});
