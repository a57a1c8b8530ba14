import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sharp from "sharp";
import type { Product } from "../../core/model/product.ts";
import type { Special } from "../../core/model/special.ts";
import { demoSpecials } from "../../server/demo/specials.ts";
import type { Benchmark, Row } from "../row.ts";
import { figure, ratioRow } from "../row.ts";
import { send, textOf } from "../support/http.ts";
import { openShop } from "../support/shop.ts";
import { launchBrowser } from "./phone.ts";

const MOST_PICTURE_KB = 400;
const FEW_SPECIALS = 10;

/** What a phone downloads for pictures, and a product page with many specials. */
export const weight: Benchmark = async () => [await pictures(), await specials()];

/** Detail at every scale, as a photo of flower has, with a sensor's grain on top. */
async function photo(): Promise<Buffer> {
  const size = { width: 4000, height: 3000 };
  const noise = async (width: number, sigma: number): Promise<Buffer> => {
    const create = {
      width,
      height: (width * 3) / 4,
      channels: 3,
      background: "gray",
      noise: { type: "gaussian", mean: 128, sigma },
    } as const;
    return sharp(await sharp({ create }).png().toBuffer())
      .resize(size)
      .jpeg({ quality: 95 })
      .toBuffer();
  };
  const layers = await Promise.all([noise(60, 20), noise(240, 14), noise(4000, 14)]);
  const picture = sharp(await noise(12, 50)).composite(layers.map((input) => ({ input, blend: "overlay" })));
  return picture.jpeg({ quality: 88 }).toBuffer();
}

async function pictures(): Promise<Row> {
  const file = await photo();
  const host = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "image/jpeg" }).end(file),
  );
  await once(host.listen(0, "127.0.0.1"), "listening");
  const withPhoto = (product: Product): Product => {
    const url = `http://127.0.0.1:${(host.address() as AddressInfo).port}/${product.id}.jpg`;
    return {
      ...product,
      photos: [{ id: url, position: 0, urls: { small: url, medium: url, extraLarge: url, original: url } }],
    };
  };
  const shop = await openShop(200, { edit: withPhoto, flags: ["--allow-private", "127.0.0.1"] });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 3,
      isMobile: true,
    });
    const sizes: Promise<number>[] = [];
    page.on("request", (request) => {
      if (request.resourceType() === "image")
        sizes.push(request.response().then(async (it) => (await it?.body())?.length ?? 0));
    });
    await page.goto(`${shop.origin}/embed/stores/1/menu?skipgate=1`, {
      waitUntil: "networkidle",
      timeout: 120_000,
    });
    assert(
      await page
        .locator(".card .photo")
        .first()
        .evaluate((it: HTMLImageElement) => it.naturalWidth > 0),
      "No photo is shown.",
    );
    const kilobytes = (await Promise.all(sizes)).reduce((total, size) => total + size, 0) / 1000;
    return {
      measure: `A phone's first menu view: ${sizes.length} photos of ${figure(file.length / 1e6, 1)} MB`,
      baseline: `${figure((sizes.length * file.length) / 1e6)} MB`,
      ours: `${figure(kilobytes)} kB`,
      target: `under ${MOST_PICTURE_KB} kB`,
      met: kilobytes < MOST_PICTURE_KB,
    };
  } finally {
    await browser.close();
    await shop.stop();
    host.close().closeAllConnections();
  }
}

/** Each special covers one product, so both pages show the same. */
async function specials(): Promise<Row> {
  const model = demoSpecials().find((it) => it.special_type === "product" && !it.promo_code) as Special;
  const pageWith = async (count: number): Promise<number> => {
    const specials = Array.from({ length: count }, (_, index) => {
      const includes = model.rules.includes
        .slice(0, 1)
        .map((it) => ({ ...it, brands: [], kinds: [], subtypes: [], weights: [], product_ids: [index + 1] }));
      const rules = { ...model.rules, includes };
      return { ...model, id: index + 1, title: `Special number ${index + 1}`, schedule: [], rules };
    });
    const shop = await openShop(1000, { specials });
    const page = textOf(await send(shop, "/embed/stores/1/products/1").finally(shop.stop));
    assert.match(page, /class="product-offers"/);
    return Buffer.byteLength(page) / 1000;
  };
  return ratioRow(
    `A product page with 1,000 specials, against ${FEW_SPECIALS}`,
    await pageWith(FEW_SPECIALS),
    await pageWith(1000),
    "kB",
    1.1,
  );
}
