import { expect, test } from "vitest";
import { ENDPOINTS } from "../../../../core/contract/index.ts";
import { ok } from "../../../support/api-client.ts";
import { aCustomer } from "../../../support/builders.ts";
import { PNG } from "../../../support/pictures.ts";
import { shopOpener } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";
import { withToken } from "../../../support/staff.ts";
import { goodRequests, urlOf } from "../../http/requests.ts";

/**
 * Every call that a shopper can make is prepared as its owner would make it, and then sent by another shopper
 * and by a guest. A new call fails here until it has a good request, which must build its records through the
 * client that it is given.
 */
const SHOPPERS_CALLS = ENDPOINTS.filter(
  ({ access, path }) => access === "shopper" || (access === "anyone" && !path.startsWith("/staff")),
);

const openShop = await shopOpener();

const OWNER = {
  first_name: "Quillon",
  last_name: "Zephyrine",
  email: "quillon@example.com",
  phone: "7205550177",
  birth_date: "1971-07-17",
};
/** It holds her name, so that a leak of it is seen. */
const PHOTO = Buffer.concat([PNG, Buffer.from(OWNER.last_name)]);
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

async function anOwner(shop) {
  const owner = await signUp(shop, OWNER);
  ok(await owner.upload("/documents/government_photo", PHOTO, "PUT"));
  ok(await owner.checkout(await owner.fillBag(1), { customer: aCustomer({ firstName: OWNER.first_name }) }));
  return {
    ...owner,
    upload: (path, _, method) => owner.upload(path, PHOTO, method),
    uploadDocument: (cart, kind) => owner.uploadDocument(cart, kind, PHOTO),
  };
}

/** All that the server holds on her, which every feature adds to the export. */
async function recordsOf(shop, owner) {
  const { status, text } = await owner.request("/users/export");
  expect(status).toBe(200);
  const carts = await shop.db
    .selectFrom("carts")
    .leftJoin("uploads", "uploads.cart_id", "carts.id")
    .selectAll("carts")
    .select("uploads.uuid as upload")
    .where("user_id", "=", owner.user.id)
    .orderBy("carts.id")
    .execute();
  return text + JSON.stringify(carts);
}

test.each(SHOPPERS_CALLS)("$method $path keeps shoppers apart", async (endpoint) => {
  const shop = await openShop();
  const [owner, stranger, guest] = [await anOwner(shop), await signUp(shop), withToken(shop, "")];
  const given = (await goodRequests({ ...shop, ...owner }))[`${endpoint.method} ${endpoint.path}`];
  expect(given, "a good request to start from").toBeDefined();
  const request = typeof given === "function" ? await given(owner) : given;
  const url = urlOf(endpoint, request);
  const body = request.file ?? JSON.stringify(request.body);
  const send = (client) => client.request(url, { method: endpoint.method, headers: request.headers, body });

  const records = await recordsOf(shop, owner);
  const secrets = [...Object.values(OWNER), ...records.match(UUID), owner.token];
  const answers = { guest: await send(guest), stranger: await send(stranger) };
  for (const [who, { status, text }] of Object.entries(answers)) {
    expect(status, who).toBeLessThan(500);
    expect(
      secrets.filter((secret) => text.includes(secret)),
      who,
    ).toEqual([]);
  }
  if (endpoint.access === "shopper") expect(answers.guest.status).toBe(401);
  expect(await recordsOf(shop, owner)).toBe(records);

  // A refusal shows something only if the owner gets through.
  if (Object.values(answers).every(({ status }) => status >= 400)) {
    const own = await send(owner);
    expect(own.status, own.text).toBeLessThan(300);
  }
  // What no list of secrets foresees: the stranger reads the same once the owner's records are gone.
  if (endpoint.access === "shopper" && endpoint.method === "GET") {
    await shop.db.deleteFrom("users").where("id", "=", owner.user.id).execute();
    expect((await send(stranger)).text).toBe(answers.stranger.text);
  }
});
