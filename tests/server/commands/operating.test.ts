import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backupCommand, restoreCommand } from "../../../server/commands/backup.ts";
import { staffCommand } from "../../../server/commands/staff.ts";
import { keyFile } from "../../../server/db/encryption/key-file.ts";
import { sqliteDriver } from "../../../server/db/sqlite-driver.ts";
import { seedDemo } from "../../../server/demo/seed.ts";
import { expectRefusal, ok } from "../../support/api-client.ts";
import { linkBanks, openBankShop } from "../../support/bank.ts";
import { aProduct } from "../../support/builders.ts";
import { migratedLocation, scratchDir, testLocation } from "../../support/database.ts";
import { PNG } from "../../support/pictures.ts";
import { connectShop, openShop } from "../../support/shop.ts";
import { asShopper, PASSWORD } from "../../support/shopper.ts";
import { deliver, keptMail, signIn, tokenIn } from "../../support/staff.ts";

const Database = sqliteDriver();

async function run(command, location, ...args) {
  vi.stubEnv("DATABASE_URL", location.databaseUrl);
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => vi.unstubAllEnvs().restoreAllMocks());
  await command().parseAsync([...args, "--data", location.dataDir], { from: "user" });
  return printed.mock.lastCall[0];
}

function restoreElsewhere(shop, location, file) {
  copyFileSync(keyFile(shop.location), keyFile(location));
  return run(restoreCommand, location, file);
}

async function backedUpShop() {
  const more = Array.from({ length: 120 }, (_, index) => aProduct({ id: index + 2 }));
  const shop = await openShop({ products: [aProduct({ stock: 5 }), ...more], mailer: keptMail() });
  const [owner, order] = [await signIn(shop), await shop.order(1)];
  const { url } = ok(await owner.upload("/staff/stores/1/images", PNG));
  const folder = scratchDir();
  const file = join(folder, "shop's.backup");
  await run(backupCommand, shop.location, file);
  return { shop, owner, order, file, folder, picture: url.replace("/api/v1", "") };
}

test("a restore under a running server brings back the menu, stock and orders of the backup", async () => {
  const { shop, owner, order, file, folder } = await backedUpShop();
  expect([readdirSync(folder), statSync(file).mode & 0o077]).toEqual([["shop's.backup"], 0]);
  const later = await shop.order(1);
  ok(await owner.patch("/staff/stores/1/products/1", { product: { name: "Mistake" } }));
  await shop.product(1);

  await run(restoreCommand, shop.location, file);
  expect(await shop.product(1)).toMatchObject({ name: "Product 1", inventory_each: 4 });
  expect(await shop.receipt(order)).toEqual(order);
  expectRefusal(await shop.get(`/users/reservations/${later.uuid}/guest_details`), "reservation_not_found");
  expectRefusal(await owner.get("/staff/account"), "unauthorized");
  await deliver(shop);
  expect(shop.services.mailer.sent).toEqual([]);

  expect((await shop.order(1)).id).toBeGreaterThan(later.id);
  expect((await shop.product(1)).inventory_each).toBe(3);
});

test("after a restore onto a new machine, no order gets a lost order's number", async () => {
  const { shop, file } = await backedUpShop();
  const lost = [await shop.order(1), await shop.order(1)];
  const location = await migratedLocation();
  await restoreElsewhere(shop, location, file);
  expect((await (await connectShop(location)).order(1)).id).toBeGreaterThan(lost[1].id);
});

test("a backup moves a shop, with its pictures, to an empty database of either kind", async () => {
  const { shop, order, file, picture } = await backedUpShop();
  for (const location of [await testLocation(), { dataDir: scratchDir() }]) {
    await restoreElsewhere(shop, location, file);
    const moved = await connectShop(location);
    expect(await moved.count("products")).toBe(121);
    expect(Buffer.from(await (await moved.app.request(picture)).arrayBuffer())).toEqual(PNG);
    expect((await moved.order(1)).id).toBeGreaterThan(order.id);
  }
});

test("a backup holds every table, and a restore repeats no payout or outside reward", async () => {
  const { shop, order, file } = await backedUpShop();
  await seedDemo(shop.db);
  const { cart_id } = await shop.db.selectFrom("reservations").select("cart_id").executeTakeFirst();
  const owed = { reservation_id: order.id, amount: 500, due_at: 1, attempts: 0 };
  const payout = { environment: "demo", status: "paying", reference: "first", created_at: 1 };
  const reward = {
    cart_id,
    provider: "alpine_iq",
    crm_reward_id: "7",
    reward_name: "Five off",
    point_value: 50,
  };
  await shop.db
    .insertInto("cash_back")
    .values({ ...owed, ...payout })
    .execute();
  await shop.db
    .insertInto("redemptions")
    .values({ ...owed, ...reward, status: "due" })
    .execute();
  await run(backupCommand, shop.location, file);

  const location = await testLocation();
  await restoreElsewhere(shop, location, file);
  const moved = await connectShop(location);
  const backup = new Database(file);
  const tables = backup.prepare("select name from sqlite_master where type = 'table'").pluck().all();
  backup.close();
  expect(tables).toEqual(expect.arrayContaining(["reviews", "kiosks", "payments", "users", "menu_syncs"]));
  for (const table of tables.filter((name) => !/^(sqlite|kysely|staff_sessions|staff_links)/.test(name))) {
    // A backup is noted once it is whole, so it lacks its own entry.
    expect(await moved.count(table), table).toBe((await shop.count(table)) - Number(table === "backups"));
  }
  const statuses = (table) => moved.db.selectFrom(table).select("status").execute();
  expect(await statuses("cash_back")).toEqual([{ status: "failed" }]);
  expect(await statuses("redemptions")).toEqual([{ status: "unconfirmed" }]);
});

test("a file that is not a whole backup of this version changes nothing", async () => {
  const { shop, order, file, folder } = await backedUpShop();
  const whole = readFileSync(file);
  const bad = join(folder, "bad");
  for (const bytes of ["", "name,price\n", whole.subarray(0, whole.length / 2)]) {
    writeFileSync(bad, bytes);
    await expect(run(restoreCommand, shop.location, bad)).rejects.toThrow("not a whole Coldframe backup");
  }
  new Database(file).exec("insert into kysely_migration values ('9999-later', '2999')").close();
  await expect(run(restoreCommand, shop.location, file)).rejects.toThrow("newer version");
  expect(await shop.receipt(order)).toEqual(order);
});

test("a mistyped folder is not backed up as an empty shop", async () => {
  await expect(run(backupCommand, { dataDir: scratchDir() }, join(scratchDir(), "b"))).rejects.toThrow(
    "no database",
  );
});

test("a backup replaces an earlier one, but never with an empty database, and no other file", async () => {
  const { shop, file, folder } = await backedUpShop();
  const earlier = readFileSync(file);
  await expect(run(backupCommand, await testLocation(), file)).rejects.toThrow(/There is no (database|shop)/);
  expect(readFileSync(file).equals(earlier)).toBe(true);
  await shop.order(1);
  await run(backupCommand, shop.location, file);
  expect(readFileSync(file).equals(earlier)).toBe(false);

  const menu = join(folder, "menu.csv");
  writeFileSync(menu, "name,price\n");
  await expect(run(backupCommand, shop.location, menu)).rejects.toThrow("is not a backup");
  expect(readFileSync(menu, "utf8")).toBe("name,price\n");
});

test("`staff add` and `staff reset` print links, and a reset gives no role", async () => {
  const shop = await openShop({ now: Date.now() });
  const follow = async (...args) => {
    const token = tokenIn(await run(staffCommand, shop.location, ...args));
    return ok(await shop.post("/staff/links/redeem", { token, name: "Kim", password: "a long password" }))
      .account;
  };
  const asStaff = {
    user: { email: "kim@example.com" },
    is_server_owner: false,
    stores: [{ id: 1, role: "staff" }],
  };
  expect(await follow("add", "Kim@example.com", "--store", "1")).toMatchObject(asStaff);
  expect(await follow("reset", "kim@example.com")).toMatchObject(asStaff);
  expect(await follow("add", "kim@example.com")).toMatchObject({ is_server_owner: true });
  await expect(follow("add", "kim@example.com", "--store", "9")).rejects.toThrow("no store 9");
  await expect(follow("reset", "lee@example.com")).rejects.toThrow("No staff account");
});

test.each(["open", "completed"])(
  "cash back on an order that was %s at the backup is not paid twice",
  async (state) => {
    const shop = await openBankShop();
    await shop.addOffer();
    const ada = await shop.shopper();
    const order = await ada.order(1);
    if (state === "completed") await shop.finish(order);
    const file = join(scratchDir(), "shop.backup");
    await run(backupCommand, shop.location, file);
    await run(restoreCommand, shop.location, file);

    const again = asShopper(
      shop,
      await shop.post("/sessions", { user: { email: ada.user.email, password: PASSWORD } }),
    );
    if (state === "open") await shop.finish(order);
    await linkBanks(again, "1111");
    await shop.settle();
    expect([shop.aero.payouts, (await again.receipt(order)).cash_back_status]).toEqual([[], "failed"]);

    const operator = await signIn(shop, "server_owner");
    await operator.post(`/staff/cash_back/payouts/${order.id}/resolution`, { action: "send_again" });
    await shop.settle();
    expect(shop.aero.payouts).toHaveLength(1);
  },
);
