import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR } from "../../../core/model/time.ts";
import { backupCommand, restoreCommand } from "../../../server/commands/backup.ts";
import { keyCommand } from "../../../server/commands/key.ts";
import { keyFile } from "../../../server/db/encryption/key-file.ts";
import { Keyring } from "../../../server/db/encryption/keyring.ts";
import { openDatabase, openLocked } from "../../../server/db/open.ts";
import { scheduledBackups } from "../../../server/jobs/backups.ts";
import { ok } from "../../support/api-client.ts";
import { aCustomer } from "../../support/builders.ts";
import { scratchDir, testLocation } from "../../support/database.ts";
import { PNG } from "../../support/pictures.ts";
import { connectShop, openShop } from "../../support/shop.ts";
import { signUp } from "../../support/shopper.ts";
import { deliver, signIn } from "../../support/staff.ts";
import { RELEASES } from "../releases/support/releases.ts";
import { IN_PLACE } from "../releases/support/upgrades.ts";

const STORE = "/staff/stores/1";
const PHOTO = Buffer.concat([PNG, Buffer.from("a face on a card")]);
const CARD = "MED-7731-0042";

async function run(command, location, ...args) {
  vi.stubEnv("DATABASE_URL", location.databaseUrl);
  const printed = vi
    .spyOn(console, "log")
    .mockImplementation(() => {})
    .mockClear();
  onTestFinished(() => vi.unstubAllEnvs().restoreAllMocks());
  await command().parseAsync([...args, "--data", location.dataDir], { from: "user" });
  return printed.mock.calls.join("\n");
}

async function shopWithSecrets() {
  const store = {
    medical: true,
    recreational: false,
    medical_documentation_requirement: "number",
    pickup_id_required: true,
  };
  const shop = await openShop({ store });
  const owner = await signIn(shop);
  const { secret } = ok(await owner.post(`${STORE}/webhooks`, { url: "http://127.0.0.1:9/private-path" }));
  ok(await owner.put(`${STORE}/menu_sync`, { source: { type: "dutchie", location_key: "key-of-the-till" } }));
  ok(
    await owner.put(`${STORE}/rewards`, {
      program: { crm_provider: null, rewards: [], alpineiq_uid: "1", alpineiq_key: "key-of-the-wallet" },
    }),
  );
  ok(await (await signUp(shop)).request("/documents/mmj_card", { method: "PUT", body: PHOTO }));
  const cart = await shop.fillBag(1);
  const { upload } = ok(await shop.uploadDocument(cart, "government_id", PHOTO));
  const order = ok(
    await shop.checkout(cart, {
      customer: aCustomer({ mmjIdNumber: CARD, governmentIdentificationUrl: upload.url }),
    }),
  ).reservation;
  // The call is refused, so it stays in the outbox with the order in it.
  await deliver(shop);
  const file = join(scratchDir(), "shop.backup");
  const said = await run(backupCommand, shop.location, file);
  const secrets = ["a face on a card", CARD, secret, "private-path", "key-of-the-till", "key-of-the-wallet"];
  const readAt = async (location) => {
    const staff = await signIn(await connectShop(location));
    const { bytes } = await staff.request(`${STORE}/documents/${upload.uuid}`);
    return { hasPhoto: bytes.equals(PHOTO), order: (await staff.read(`${STORE}/orders/${order.id}`)).order };
  };
  return { shop, file, said, secrets, readAt };
}

const WHOLE = { hasPhoto: true, order: { customer: { mmjIdNumber: CARD } } };
const databaseFiles = ({ dataDir }) =>
  readdirSync(dataDir)
    .filter((name) => name.includes("sqlite"))
    .map((name) => join(dataDir, name));
const foundIn = (files, secrets) =>
  secrets.filter((secret) => files.some((file) => readFileSync(file).includes(secret)));

test("neither the database nor a backup holds an ID photo, a medical number, a secret or the key", async () => {
  const { shop, file, said, secrets, readAt } = await shopWithSecrets();
  const key = readFileSync(keyFile(shop.location), "utf8").trim();
  expect(foundIn([file, ...databaseFiles(shop.location)], [...secrets, key, "Shopper"])).toEqual(["Shopper"]);
  expect(statSync(keyFile(shop.location)).mode & 0o077).toBe(0);
  expect(said).toContain("apart from the backups");
  const read = await readAt(shop.location);
  expect(read).toMatchObject(WHOLE);
  expect(read.order.document_views).toMatchObject([{ kind: "government_id", name: "A owner" }]);
});

test("a missing or wrong key is refused, and no second one is made", async () => {
  const { shop, readAt } = await shopWithSecrets();
  const { location } = shop;
  const encryptionKey = readFileSync(keyFile(location), "utf8");
  rmSync(keyFile(location));
  await expect(openDatabase(location)).rejects.toThrow(/Set ENCRYPTION_KEY to it, or put its file at/);
  await expect(openDatabase({ ...location, encryptionKey: "x".repeat(32) })).rejects.toThrow(/holds another/);
  await expect(openDatabase({ ...location, encryptionKey: "short" })).rejects.toThrow(/under 32 characters/);
  expect(existsSync(keyFile(location))).toBe(false);
  expect(await readAt({ ...location, encryptionKey })).toMatchObject(WHOLE);

  expect(await run(keyCommand, location, "forget", "--yes")).toContain("medical card numbers: 1");
  expect(await readAt(location)).toMatchObject({ hasPhoto: false, order: { amount: 10 } });
});

test("a restore needs the backup's key, or else leaves out what it sealed and says so", async () => {
  const { shop, file, readAt } = await shopWithSecrets();
  const [withKey, without] = [await testLocation(), await testLocation()];
  await expect(run(restoreCommand, withKey, file)).rejects.toThrow(/--without-key.*Nothing was restored/);
  expect(readdirSync(withKey.dataDir)).toEqual([]);
  copyFileSync(keyFile(shop.location), keyFile(withKey));
  await run(restoreCommand, withKey, file);
  expect(await readAt(withKey)).toMatchObject(WHOLE);

  const said = await run(restoreCommand, without, file, "--without-key");
  for (const line of [
    "orders and bags: 1",
    "in profiles: 1",
    "numbers: 1",
    "webhooks: 1",
    "connections: 1",
    "Alpine IQ keys: 1",
  ])
    expect(said).toContain(line);
  expect(await readAt(without)).toMatchObject({
    hasPhoto: false,
    order: { amount: 10, customer: { mmjIdNumber: null } },
  });
});

test("after a rotation a running server reads on, an earlier backup restores, and the old key can go", async () => {
  const { shop, file, readAt } = await shopWithSecrets();
  const { location } = shop;
  await run(keyCommand, location, "rotate");
  expect((await (await signIn(shop)).read(`${STORE}/orders/1`)).order).toMatchObject(WHOLE.order);
  await run(restoreCommand, location, file);
  await run(keyCommand, location, "retire");
  const [fresh, old] = readFileSync(keyFile(location), "utf8").split("\n");
  expect(await readAt({ ...location, encryptionKey: fresh })).toMatchObject(WHOLE);
  await expect(openDatabase({ ...location, encryptionKey: old })).rejects.toThrow(/holds another/);
});

test("a sealed value that was changed does not open", () => {
  const keys = new Keyring(["k".repeat(32)]);
  const sealed = keys.seal(PHOTO);
  expect(keys.open(sealed)).toEqual(PHOTO);
  sealed[40] ^= 1;
  expect(() => keys.open(sealed)).toThrow();
});

describe.each(RELEASES)("the upgrade from version $version", (release) => {
  test("is cut off halfway, finishes at the next start, and leaves nothing in the clear", async () => {
    const location = await testLocation();
    await IN_PLACE.bring(release, location);
    const before = await openLocked(location);
    const plain = async (table, column) =>
      (
        await before.selectFrom(table).select(`${column} as value`).where(column, "is not", null).execute()
      ).map(({ value }) => value);
    const [photos, secrets] = [
      await plain("user_photos", "bytes"),
      [...(await plain("webhooks", "secret")), ...(await plain("reservations", "mmj_id_number"))],
    ];
    await before.destroy();
    expect(Math.min(photos.length, secrets.length)).toBeGreaterThan(0);

    const { seal } = Keyring.prototype;
    const dying = vi.spyOn(Keyring.prototype, "seal").mockImplementation(function (value) {
      if (typeof value === "string") throw new Error("Killed");
      return seal.call(this, value);
    });
    await expect(openDatabase(location)).rejects.toThrow("Killed");
    dying.mockRestore();
    await (await openDatabase(location)).destroy();

    const file = join(scratchDir(), "shop.backup");
    await run(backupCommand, location, file);
    expect(foundIn([file, ...databaseFiles(location)], [...photos, ...secrets])).toEqual([]);
  });
});

test("a backup is made each day, the last few are kept, and a failure deletes none", async () => {
  const shop = await openShop();
  const folder = scratchDir();
  writeFileSync(join(folder, "notes.txt"), "");
  const write = vi.fn(async (file) => {
    vi.spyOn(Date, "now").mockReturnValue(shop.clock.now);
    await run(backupCommand, shop.location, file);
  });
  const job = scheduledBackups({ folder, keep: 2, write }, shop.clock.now);
  const after = (time) => {
    shop.clock.now += time;
    return job.run(shop.services, new AbortController().signal);
  };
  for (const time of [0, HOUR, HOUR, DAY, DAY]) await after(time);
  write.mockRejectedValueOnce(new Error("No room"));
  await after(DAY);
  expect(readdirSync(folder)).toEqual([
    "coldframe-20260611T200000Z.backup",
    "coldframe-20260612T200000Z.backup",
    "notes.txt",
  ]);
  const { backups } = await (await signIn(shop, "server_owner")).read("/staff/backups");
  expect(backups.map(({ error }) => error)).toEqual(["No room", null, null, null]);
  expect(shop.log.splice(0)).toHaveLength(1);
});
