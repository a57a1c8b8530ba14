import { setTimeout as sleep } from "node:timers/promises";
import { MENU_API, MENU_PAGE } from "./menu.ts";
import { diceFor } from "./pricing/bags.ts";
import { figure, type Row, type Settings } from "./row.ts";
import { send } from "./support/http.ts";
import { searchFor } from "./support/searches.ts";
import { openShop } from "./support/shop.ts";
import { Shoppers } from "./support/shopper.ts";
import { median } from "./support/statistics.ts";

const MOST_MEGABYTES = 250;
/** Of the last fifth of the run over the second. The first is for caches to fill. */
const MOST_GROWTH = 0.05;
const SHOPPERS = 8;
const PARTS = 5;

/** Shoppers who never pause: each opens the menu, searches, opens a product page and orders, over and over. */
export async function soak({ quick }: Settings): Promise<Row[]> {
  const seconds = quick ? 40 : 300;
  const shop = await openShop(5000);
  try {
    const [shoppers, dice] = [new Shoppers(shop), diceFor(2)];
    const end = performance.now() + seconds * 1000;
    let visits = 0;
    const visit = async (): Promise<void> => {
      const product = dice.pick(shop.products);
      await send(shop, MENU_PAGE);
      await send(shop, MENU_API);
      await send(shop, `${MENU_API}?${searchFor(product, dice)}`);
      await send(shop, `/embed/stores/1/products/${product.id}/${product.url_slug}`);
      const body = { ...(await shoppers.fillBag(2)), slot: await shoppers.lateSlot() };
      await send(shop, "/api/v1/carts/checkout", { body });
      visits++;
    };
    const samples: number[] = [];
    let peak = 0;
    const sample = async (): Promise<void> => {
      const { megabytes, peakMegabytes } = await shop.usage();
      samples.push(megabytes);
      peak = Math.max(peak, peakMegabytes);
      await sleep(500);
    };
    await Promise.all(
      [sample, ...Array.from({ length: SHOPPERS }, () => visit)].map(async (repeat) => {
        while (performance.now() < end) await repeat();
      }),
    );
    await shoppers.checkStock();

    const length = samples.length / PARTS;
    const parts = Array.from({ length: PARTS }, (_, at) =>
      median(samples.slice(at * length, (at + 1) * length)),
    );
    const growth = Number(parts.at(-1)) / Number(parts[1]) - 1;
    return [
      {
        measure: `Server memory, 5,000 products, ${figure(visits)} visits and orders in ${seconds} s`,
        baseline: "",
        ours: `peak ${figure(peak)} MB`,
        target: `under ${MOST_MEGABYTES} MB`,
        met: peak < MOST_MEGABYTES,
      },
      {
        measure: "Its median in each fifth of that time",
        baseline: "",
        ours: `${parts.map((part) => figure(part)).join(", ")} MB`,
        target: `flat: the last within ${MOST_GROWTH * 100}% of the second`,
        met: growth <= MOST_GROWTH,
      },
    ];
  } finally {
    await shop.stop();
  }
}
