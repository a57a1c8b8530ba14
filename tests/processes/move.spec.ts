import { readdirSync } from "node:fs";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../../server/db/open.ts";
import { seedDemo } from "../../server/demo/seed.ts";
import { ok } from "../support/api-client.ts";
import { aProduct } from "../support/builders.ts";
import { countRows, testDatabase } from "../support/database.ts";
import { smtpServer } from "../support/messaging.ts";
import { PNG } from "../support/pictures.ts";
import { createPostgresDatabase } from "../support/postgres.ts";
import { signIn } from "../support/staff.ts";
import { coldframe, serve } from "./support/server.ts";
import { LOCATIONS, stockShop } from "./support/shop.ts";

const move = ({ dataDir }, { databaseUrl }) => coldframe({ dataDir, databaseUrl }, ["move-to-postgres"]);
const refusal = (text) => ({ code: 1, stdout: "", stderr: expect.stringContaining(text) });

async function rowCounts(db) {
  const counts = {};
  for (const { name } of await db.introspection.getTables()) counts[name] = await countRows(db, name);
  return counts;
}

test("a SQLite shop moves whole, and takes its next order on PostgreSQL", async () => {
  const shop = await stockShop(LOCATIONS.SQLite(), { products: [aProduct({ stock: 5 })] });
  const [owner, order] = [await signIn(shop), await shop.order(1)];
  const picture = ok(await owner.upload("/staff/stores/1/images", PNG)).url;
  // As after a restore, which drops orders and keeps their numbers used.
  await sql`update sqlite_sequence set seq = 40 where name = 'reservations'`.execute(shop.db);
  const counts = await rowCounts(shop.db);
  await shop.db.destroy();

  const target = await LOCATIONS.PostgreSQL();
  // Trying the address out first leaves it empty enough.
  await (await serve(target)).stop();
  expect(await move(shop.location, target)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Moved."),
  });
  const moved = { ...target, dataDir: shop.location.dataDir };
  expect(await rowCounts(await testDatabase(moved))).toEqual(counts);

  const smtp = await smtpServer();
  onTestFinished(smtp.close);
  const server = await serve(moved, { env: { SMTP_URL: smtp.url, MAIL_FROM: "orders@menu.example" } });
  expect(await server.receipt(order)).toMatchObject({ id: order.id, products: order.products });
  expect(Buffer.from(await (await fetch(server.origin + picture)).arrayBuffer())).toEqual(PNG);
  await expect.poll(() => smtp.mails.length, { message: "the mail that was waiting" }).toBe(1);
  const next = await server.order(1);
  expect([next.id, (await server.product(1)).inventory_each]).toEqual([41, 3]);
  expect((await server.as(owner).read("/staff/stores/1/queue")).orders).toHaveLength(2);

  expect(readdirSync(shop.location.dataDir)).toEqual(["coldframe.sqlite.moved", "encryption.key"]);
  expect(await coldframe(shop.location, ["serve", "--port", "0"])).toEqual(
    refusal("has moved to PostgreSQL"),
  );
});

test("a move is refused while the target holds anything or a server runs, and changes nothing", async () => {
  const source = await LOCATIONS.SQLite();
  const db = await testDatabase(source);
  await seedDemo(db);
  const { products } = await rowCounts(db);
  await db.destroy();

  const otherShop = await stockShop(LOCATIONS.PostgreSQL());
  expect(await move(source, otherShop.location)).toEqual(refusal("is not empty"));
  expect(await otherShop.count("products")).toBe(1);

  const target = await LOCATIONS.PostgreSQL();
  const targetDb = await connect(target);
  onTestFinished(() => targetDb.destroy());
  await sql`create table recipes as select 'soup' as name`.execute(targetDb);
  expect(await move(source, target)).toEqual(refusal('"recipes" has rows'));
  expect(await rowCounts(targetDb)).toEqual({ recipes: 1 });
  await sql`drop table recipes`.execute(targetDb);

  expect(await move(source, {})).toEqual(refusal("Set DATABASE_URL"));
  expect(await move(target, target)).toEqual(refusal("There is no database in"));
  const running = await serve(source);
  expect(await move(source, target)).toEqual(refusal("Stop its servers first"));
  ok(await running.post("/carts", { store_id: 1 }));
  await running.stop("SIGKILL");

  expect((await move(source, target)).code).toBe(0);
  expect(await rowCounts(targetDb)).toMatchObject({ products, carts: 1 });
});

test("a database that could not hold every name is refused before anything moves", async () => {
  const { location } = await stockShop(LOCATIONS.SQLite());
  const latin = await createPostgresDatabase("template0 encoding 'LATIN1' locale 'C'");
  onTestFinished(latin.drop);
  const { code, stderr } = await coldframe({ ...location, databaseUrl: latin.url }, ["move-to-postgres"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("is in LATIN1")]);
  expect(readdirSync(location.dataDir)).toContain("coldframe.sqlite");
});
