import { expect, onTestFinished, test } from "vitest";
import { COPIES_KEPT } from "../../../../server/features/pictures/copies.ts";
import { SWEEP } from "../../../../server/jobs/sweep.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { aProduct } from "../../../support/builders.ts";
import { httpReceiver } from "../../../support/messaging.ts";
import { cameraPhoto, describePicture } from "../../../support/pictures.ts";
import { openShop } from "../../../support/shop.ts";
import { signIn, withToken } from "../../../support/staff.ts";

const copyOf = (shop, query) =>
  withToken(shop, "").request(`/pictures?${new URLSearchParams(query)}`, { headers: { Authorization: "" } });

async function linkedShop(allowedNetworks = ["127.0.0.1"]) {
  const [host, photo] = [await httpReceiver(), await cameraPhoto()];
  onTestFinished(host.close);
  host.answer = (response) => response.end(photo);
  const src = `${host.url}/fog.jpg`;
  const photos = [
    { id: src, position: 0, urls: { small: src, medium: src, extraLarge: src, original: src } },
  ];
  const shop = await openShop({ products: [aProduct({ photos }), aProduct({ id: 2 })], allowedNetworks });
  return { host, shop, asked: { src, width: 400, store_id: 1, product_id: 1 } };
}

test("an upload is turned upright, bounded and stripped, and its copies are kept for good", async () => {
  const shop = await openShop();
  const owner = await signIn(shop);
  const { url } = ok(await owner.upload("/staff/stores/1/images", await cameraPhoto()));
  const { bytes } = await owner.request(url.replace("/api/v1", ""));
  expect(await describePicture(bytes)).toEqual({
    format: "webp",
    width: 1500,
    height: 2000,
    exif: undefined,
  });
  const copy = await copyOf(shop, { src: url, width: 200 });
  expect(await describePicture(copy.bytes)).toEqual({
    format: "webp",
    width: 150,
    height: 200,
    exif: undefined,
  });
  expect(copy.headers.get("Cache-Control")).toContain("immutable");
  expectRefusal(await copyOf(shop, { src: url, width: 201 }), "invalid_request");
});

test("a linked picture is fetched once for all its sizes, and again after a week", async () => {
  const { host, shop, asked } = await linkedShop();
  const copies = await Promise.all([200, 400, 400, 800].map((width) => copyOf(shop, { ...asked, width })));
  expect(await describePicture(copies[1].bytes)).toEqual({
    format: "webp",
    width: 300,
    height: 400,
    exif: undefined,
  });
  expect(host.requests).toHaveLength(1);
  shop.clock.now += COPIES_KEPT;
  await SWEEP.run(shop.services);
  expect((await copyOf(shop, asked)).status).toBe(200);
  expect(host.requests).toHaveLength(2);
});

test("nothing is fetched that the product does not name, or that is on a private network", async () => {
  const { host, shop, asked } = await linkedShop();
  for (const change of [{ product_id: 2 }, { store_id: 2 }, { src: `${asked.src}?other` }])
    expectRefusal(await copyOf(shop, { ...asked, ...change }), "not_found");
  const guarded = await linkedShop([]);
  expectRefusal(await copyOf(guarded.shop, guarded.asked), "not_found");
  expect([...host.requests, ...guarded.host.requests]).toEqual([]);
});

test("a link that gives no picture is left alone for a while", async () => {
  const { host, shop, asked } = await linkedShop();
  host.answer = (response) => response.end("<svg></svg>");
  for (const _ of [1, 2]) expectRefusal(await copyOf(shop, asked), "not_found");
  expect(host.requests).toHaveLength(1);
});
