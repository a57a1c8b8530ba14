import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/db/open.ts";
import { outageOf } from "../../server/db/outage.ts";
import { expectRefusal, ok } from "../support/api-client.ts";
import { scratchDir } from "../support/database.ts";
import { smtpServer } from "../support/messaging.ts";
import { signIn } from "../support/staff.ts";
import { ownPostgres } from "./support/postgres.ts";
import { coldframe, serve } from "./support/server.ts";
import { LOCATIONS, stockShop } from "./support/shop.ts";
import { crowd, PRODUCTS } from "./support/shoppers.ts";

const HEALTHY = [200, "ok"];

test("while PostgreSQL is down shoppers are told so, and afterwards the same process carries on", async () => {
  const postgres = await ownPostgres();
  const location = { dataDir: scratchDir(), databaseUrl: postgres.databaseUrl };
  const { db } = await stockShop(location, { products: PRODUCTS });
  const server = await serve(location);
  const shoppers = crowd();

  // An orderly stop, and then a crash.
  for (const mode of ["fast", "immediate"]) {
    for (const failure of await shoppers.orderUntil(server, 3, () => postgres.stop(mode)))
      expect(failure).toContain("database_unavailable");
    expectRefusal(await server.add(1), "database_unavailable", "cannot reach its database");
    await expect.poll(server.health).toEqual([503, "unreachable"]);
    const page = await fetch(`${server.origin}/embed/stores/1/menu`, { headers: { Accept: "text/html" } });
    expect([page.status, await page.text()]).toEqual([503, expect.stringContaining("Oops!")]);
    expect(page.headers.get("Content-Security-Policy")).toMatch(/^default-src 'none'; style-src 'sha256-/);
    expect((await fetch(`${server.origin}/embed.js`)).status).toBe(200);
    if (mode === "fast") {
      const { code, stderr } = await coldframe(location, ["serve", "--port", "0"]);
      expect([code, stderr]).toEqual([1, expect.stringContaining("The database cannot be reached.")]);
    }
    await expect.poll(server.errors).toContainEqual(expect.objectContaining({ job: "outbox mail" }));

    await postgres.start();
    await expect.poll(server.health).toEqual(HEALTHY);
    await shoppers.tryAgain(server);
  }

  await shoppers.expectBooksAddUp(server, db);
  await expect.poll(server.log).toContainEqual(expect.objectContaining({ msg: "job works again" }));
  expect(server.logText()).not.toContain(new URL(postgres.databaseUrl).password);
});

test("work that PostgreSQL does not answer ends as an outage, and the next gets another connection", async () => {
  const db = await openDatabase(await LOCATIONS.PostgreSQL(), 2000);
  onTestFinished(() => db.destroy());
  const hang = (on) => sql`select pg_sleep(600)`.execute(on);
  expect(
    await Promise.all([hang(db).catch(outageOf), db.transaction().execute(hang).catch(outageOf)]),
  ).toEqual(["unreachable", "unreachable"]);
  expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
});

test("/healthz does not wait for a database that takes no writes", async () => {
  const { location, db } = await stockShop(LOCATIONS.PostgreSQL());
  const server = await serve(location);
  await db.transaction().execute(async (transaction) => {
    await sql`lock table job_runs in exclusive mode`.execute(transaction);
    expect(await server.health()).toEqual([503, "busy"]);
  });
  await expect.poll(server.health).toEqual(HEALTHY);
});

test("on a full disk the menu stays up, orders are refused whole, and they work again once there is room", async () => {
  const { location, db } = await stockShop(LOCATIONS.SQLite(), { products: PRODUCTS });
  const server = await serve(location);
  // Past this size the system fails the process's writes, to the database and to the log alike.
  const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", server.pid, `--fsize=${bytes}:`]);
  const shoppers = crowd();

  for (const failure of await shoppers.orderUntil(server, 3, () => limitFiles(1)))
    expect(failure).toContain("database_unavailable");
  expectRefusal(await server.add(1), "database_unavailable", "cannot save anything");
  expect(await server.health()).toEqual([503, "cannot_write"]);
  expect((await fetch(`${server.origin}/embed/stores/1/menu`)).status).toBe(200);
  await server.receipt(shoppers.acknowledged[0]);

  limitFiles("unlimited");
  await shoppers.tryAgain(server);
  await shoppers.expectBooksAddUp(server, db);
  await expect.poll(server.health).toEqual(HEALTHY);

  // Room for the log alone, and no shopper to find that out.
  limitFiles(server.logText().length + 8000);
  await expect.poll(server.health).toEqual([503, "cannot_write"]);
  await server.add(1);
  expect(server.errors()).toContainEqual(
    expect.objectContaining({ cause: expect.stringContaining("disk may be full") }),
  );
  limitFiles("unlimited");
  ok(await server.add(1));
  expect((await sql`pragma integrity_check`.execute(db)).rows).toEqual([{ integrity_check: "ok" }]);
});

test("a dead mail server stops no order, shows in the deliveries, and gets its mail when it is back", async () => {
  const smtp = await smtpServer();
  onTestFinished(smtp.close);
  // The port stays ours while the mail server behind it is dead.
  let isDead = true;
  const door = createServer((socket) => {
    if (isDead) return socket.resetAndDestroy();
    const inner = connect(new URL(smtp.url).port, "127.0.0.1").on("error", () => {});
    socket
      .on("error", () => {})
      .pipe(inner)
      .pipe(socket);
  });
  await once(door.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void door.close());

  const shop = await stockShop(LOCATIONS.SQLite());
  const env = { SMTP_URL: `smtp://127.0.0.1:${door.address().port}`, MAIL_FROM: "orders@menu.example" };
  const server = await serve(shop.location, { env });
  const owner = server.as(await signIn(shop));
  const deliveries = async () => (await owner.read("/staff/stores/1/deliveries")).deliveries;

  await server.order(1);
  await expect
    .poll(deliveries)
    .toMatchObject([{ status: "pending", last_error: expect.stringMatching(/ECONNRESET|closed/) }]);
  expect(server.log()).toContainEqual(expect.objectContaining({ msg: "delivery failed", channel: "mail" }));
  expect(await server.health()).toEqual(HEALTHY);

  isDead = false;
  // Skips the wait before the next try.
  await shop.db.updateTable("outbox").set({ due_at: 0 }).where("last_error", "is not", null).execute();
  await expect.poll(deliveries).toMatchObject([{ status: "sent", last_error: null }]);
  expect(smtp.mails.map(({ recipients }) => recipients)).toEqual([["sam@example.com"]]);
});
