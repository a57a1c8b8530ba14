import assert from "node:assert/strict";
import { comparedRates, startBareServer } from "./bare/compare.ts";
import { figure, type Row, type Settings } from "./row.ts";
import { load, type Rate, send, textOf } from "./support/http.ts";
import type { Server } from "./support/server.ts";
import { openShop, type Shop } from "./support/shop.ts";
import { interleaved } from "./support/statistics.ts";

export const MENU_PAGE = "/embed/stores/1/menu";
export const MENU_API = "/api/v1/stores/1/menu_products";

/** The same address again and again, as most of a shop's visitors ask for it. */
export async function menu(settings: Settings): Promise<Row[]> {
  const [shop, bare] = [await openShop(5000), await startBareServer()];
  try {
    return [
      await compare("Menu page", MENU_PAGE, shop, bare, settings),
      await compare("Menu API", MENU_API, shop, bare, settings),
    ];
  } finally {
    await Promise.all([shop.stop(), bare.stop()]);
  }
}

async function compare(
  name: string,
  path: string,
  shop: Shop,
  bare: Server,
  { quick }: Settings,
): Promise<Row> {
  const answer = await send(shop, path);
  const text = textOf(answer);
  assert(
    shop.products.slice(0, 500).filter((it) => text.includes(it.name)).length > 0,
    `${path} has no product`,
  );
  const { date, connection, "keep-alive": _, "transfer-encoding": __, ...headers } = answer.headers;
  await send(bare, "/answer", { body: { headers, base64: answer.bytes.toString("base64") } });

  const contenders = (duration: number): Record<"bare" | "ours", () => Promise<Rate>> => ({
    bare: () => load(bare, "/answer", { duration }),
    ours: () => load(shop, path, { duration }),
  });
  await interleaved(1, contenders(1));
  const rates = await interleaved(quick ? 2 : 5, contenders(1));
  for (const { bytes } of rates.ours) {
    assert(Math.abs(bytes / (rates.bare[0]?.bytes ?? 0) - 1) < 0.05, `${path} changed its size under load`);
  }
  const size = `${figure(answer.bytes.length / 1000)} kB compressed`;
  return comparedRates(`${name}, 5,000 products, ${size}`, rates.bare, rates.ours, 0.5);
}
