import { expect, test } from "vitest";
import { keyringOf } from "../../../../server/db/encryption/keyring.ts";
import { sweepOrders } from "../../../../server/features/reservations/sweep.ts";
import { listDocuments, readDocument } from "../../../../server/features/uploads/queries.ts";
import { ALL_MODES, deliveryBag } from "../../../support/all-modes.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aCustomer } from "../../../support/builders.ts";
import { cameraPhoto, describePicture, PNG } from "../../../support/pictures.ts";
import { connectShop, openShop } from "../../../support/shop.ts";
import { signIn } from "../../../support/staff.ts";
import { at } from "../../../support/time.ts";

const VIEWER = { staff_id: null, name: "Owner", created_at: 1 };
const upload = async (shop, cart, kind = "government_id", bytes = PNG) =>
  ok(await shop.uploadDocument(cart, kind, bytes)).upload;
const download = (shop, { uuid }, cart) => shop.get(`/uploads/${uuid}?cart_uuid=${cart.uuid}`);
const checkoutWith = (shop, cart, documents) => shop.checkout(cart, { customer: aCustomer(documents) });
const padded = (size) => Buffer.concat([PNG, Buffer.alloc(size - PNG.length)]);
const notFound = { body: { code: "upload_not_found" } };

test("a document opens for its owner, on any server, and for its store once ordered", async () => {
  const shop = await openShop({ store: { pickup_id_required: true } });
  const cart = await shop.fillBag(1);
  const id = await upload(shop, cart);
  expect(id).toMatchObject({ content_type: "image/png", size: PNG.length });

  const answer = await download(await connectShop(shop.location), id, cart);
  expect([answer.bytes, answer.headers.get("Cache-Control")]).toEqual([PNG, "no-store"]);
  expectRefusal(await download(shop, id, await shop.fillBag(1)), "upload_not_found");
  await expect(readDocument(shop.db, 1, id.uuid, VIEWER)).rejects.toMatchObject(notFound);

  const placed = ok(await checkoutWith(shop, cart, { governmentIdentificationUrl: id.url }));
  expect(JSON.stringify(placed)).not.toContain(id.uuid);
  expect(await readDocument(shop.db, 1, id.uuid, VIEWER)).toEqual({ content: PNG, contentType: "image/png" });
  await expect(readDocument(shop.db, 2, id.uuid, VIEWER)).rejects.toMatchObject(notFound);
  expectRefusal(await shop.uploadDocument(cart, "government_id"), "cart_not_pending");
});

test("a file is judged by its bytes and its size, and a refusal keeps the one before", async () => {
  const shop = await openShop();
  const cart = await shop.fillBag(1);
  const jpeg = await cameraPhoto();
  expect((await upload(shop, cart, "government_id", jpeg)).content_type).toBe("image/jpeg");
  expectRefusal(
    await shop.uploadDocument(cart, "government_id", jpeg.subarray(0, 20)),
    "upload_type_unsupported",
  );
  const [{ bytes }] = await shop.db.selectFrom("uploads").select("bytes").execute();
  expect(await describePicture(keyringOf(shop.db).open(bytes))).toEqual({
    format: "jpeg",
    width: 1200,
    height: 1600,
    exif: undefined,
  });
  const largest = await upload(shop, cart, "government_id", padded(5 * 1024 * 1024));

  const svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>';
  for (const file of [svg, "%PDF-1.7\n", "GIF89a......", "PK\x03\x04 cut short", PNG.subarray(0, 9), ""]) {
    expectRefusal(await shop.uploadDocument(cart, "government_id", file), "upload_type_unsupported");
  }
  expectRefusal(
    await shop.uploadDocument(cart, "government_id", padded(5 * 1024 * 1024 + 1)),
    "body_too_large",
  );
  expect([(await download(shop, largest, cart)).bytes.length, await shop.count("uploads")]).toEqual([
    largest.size,
    1,
  ]);
});

test("checkout names each missing document, and counts only this bag's own", async () => {
  const store = {
    ...ALL_MODES,
    delivery_id_required: true,
    medical_documentation_requirement: "photo_and_number",
  };
  const shop = await openShop({ store });
  const cart = await deliveryBag(shop);
  const [front, back] = [await upload(shop, cart, "medical_front"), await upload(shop, cart, "medical_back")];
  const refusal = await checkoutWith(shop, cart, {
    governmentIdentificationUrl: (await upload(shop, await shop.fillBag(1))).url,
    mmjIdFrontUrl: "https://pictures.example/card.png",
    mmjIdBackUrl: front.url,
    mmjIdNumber: " ",
  });
  expectRefusal(refusal, "documents_required");
  expect(Object.keys(refusal.body.validations)).toHaveLength(4);

  const { reservation } = ok(
    await checkoutWith(shop, cart, {
      governmentIdentificationUrl: (await upload(shop, cart)).url,
      mmjIdFrontUrl: front.url,
      mmjIdBackUrl: back.url,
      mmjIdNumber: " M-123 ",
    }),
  );
  expect(await listDocuments(shop.db, reservation.id)).toHaveLength(3);
  expect(await shop.db.selectFrom("reservations").select("mmj_id_number").execute()).toEqual([
    { mmj_id_number: keyringOf(shop.db).seal("M-123") },
  ]);
});

test("a document goes with its deleted bag, or when the order does not name it", async () => {
  const shop = await openShop();
  const [deleted, ordered] = [await shop.fillBag(1), await shop.fillBag(1)];
  for (const cart of [deleted, ordered]) await upload(shop, cart);
  await shop.delete("/carts", { uuid: deleted.uuid });
  ok(await shop.checkout(ordered));
  expect(await shop.count("uploads")).toBe(0);
});

test("a flood of photos, on bags or on cancelled orders, pushes out only its own", async () => {
  const shop = await openShop({ rateLimits: true, store: { pickup_id_required: true } });
  const send = async (cart, address) =>
    ok(
      await shop.request(`/uploads?cart_uuid=${cart.uuid}&kind=government_id`, {
        method: "POST",
        body: PNG,
        headers: { "X-Test-Address": address },
      }),
    ).upload;
  const [real, cancelled, placed, flood] = await Promise.all([1, 1, 1, 1].map((id) => shop.fillBag(id)));
  const first = await send(real, "192.0.2.7");
  const order = async (cart) =>
    ok(await checkoutWith(shop, cart, { governmentIdentificationUrl: (await send(cart, "192.0.2.66")).url }))
      .reservation;
  const orders = [await order(cancelled), await order(placed)];
  ok(
    await (await signIn(shop)).put(`/staff/stores/1/orders/${orders[0].id}/status`, {
      status: "cancelled",
      reason: "No-show",
    }),
  );
  const { uploader } = await shop.db
    .selectFrom("uploads")
    .selectAll()
    .where("cart_id", "=", placed.id)
    .executeTakeFirst();
  const others = Array.from({ length: 198 }, (_, index) => ({
    uuid: `${index}`,
    cart_id: flood.id,
    kind: `${index}`,
    content_type: "image/png",
    bytes: PNG,
    uploader,
    expires_at: at("2026-07-01 12:00"),
  }));
  await shop.db.insertInto("uploads").values(others).execute();

  for (const _ of [1, 2, 3]) await send(await shop.fillBag(1), "192.0.2.66");
  ok(await download(shop, first, real));
  expect(await listDocuments(shop.db, orders[1].id)).toHaveLength(1);
  expect(await shop.count("uploads")).toBe(201);
});

test("the sweep deletes documents and abandoned bags on time, and no order", async () => {
  const shop = await openShop({ store: { pickup_id_required: true } });
  const [abandoned, ordered, active] = [await shop.fillBag(1), await shop.fillBag(1), await shop.fillBag(1)];
  await upload(shop, abandoned);
  const governmentIdentificationUrl = (await upload(shop, ordered)).url;
  const { reservation } = ok(await checkoutWith(shop, ordered, { governmentIdentificationUrl }));
  shop.clock.now = at("2026-06-20 12:00");
  ok(await shop.add(1, active));

  const sweep = async (time) => Object.values(await sweepOrders(shop.db, at(time)));
  expect(await sweep("2026-06-11 11:59")).toEqual([0, 0]);
  expect(await sweep("2026-06-11 12:00")).toEqual([1, 0]);
  expect(await sweep("2026-06-17 12:59")).toEqual([0, 0]);
  expect(await sweep("2026-06-17 13:00")).toEqual([1, 0]);
  expect(await sweep("2026-07-10 11:59")).toEqual([0, 0]);
  expect(await sweep("2026-07-10 12:00")).toEqual([0, 1]);
  expectRefusal(await shop.get(`/carts?uuid=${abandoned.uuid}`), "cart_not_found");
  expect((await shop.reload(active)).products).toHaveLength(1);
  expect(await shop.receipt(reservation)).toEqual(reservation);
});
