import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { batches } from "../server/batches.ts";
import { fillBags, post } from "./checkout.ts";
import { MENU_PAGE } from "./menu.ts";
import type { Row, Settings } from "./row.ts";
import { figure, noteRow } from "./row.ts";
import type { Rate } from "./support/http.ts";
import { CONNECTIONS, load, send } from "./support/http.ts";
import type { Server } from "./support/server.ts";
import { openShop } from "./support/shop.ts";
import { Shoppers } from "./support/shopper.ts";
import { interleaved, median } from "./support/statistics.ts";

/** The menu and checkout of two processes on one PostgreSQL, against one process on it. */
export async function postgres({ quick }: Settings): Promise<Row[]> {
  const holder = spawn("scripts/with-postgres.sh", ["sh", "-c", 'echo "$TEST_DATABASE_URL"; cat'], {
    env: { ...process.env, POSTGRES_SYNCS: "on" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(holder, "exit");
  const [line] = await Promise.race([once(holder.stdout, "data"), ended]);
  assert(Buffer.isBuffer(line), "PostgreSQL did not start.");
  const servers: Server[] = [];
  try {
    const shop = await openShop(5000, { env: { DATABASE_URL: `${line}`.trim() } });
    servers.push(shop, await shop.startAnother());
    // A process reads the menu at its first request, which can take all of a round.
    for (const server of servers) await send(server, MENU_PAGE);
    const shoppers = new Shoppers(shop);
    const together = async (
      count: number,
      run: (server: Server, share: number) => Promise<Rate>,
    ): Promise<number> => {
      const rates = await Promise.all(servers.slice(0, count).map(run));
      return rates.reduce((total, { perSecond }) => total + perSecond, 0);
    };
    const views = (count: number) => (): Promise<number> =>
      together(count, (server) => load(server, MENU_PAGE, { duration: 1, connections: CONNECTIONS / count }));
    const checkouts = (count: number) => async (): Promise<number> => {
      const bodies = await fillBags(shoppers, 160);
      const shares = [...batches(bodies, bodies.length / count)];
      return together(count, (server, share) =>
        post(server, "/api/v1/carts/checkout", shares[share] ?? [], 160 / count),
      );
    };
    const contenders = {
      views1: views(1),
      views2: views(2),
      checkouts1: checkouts(1),
      checkouts2: checkouts(2),
    };
    await interleaved(1, contenders);
    const rounds = await interleaved(quick ? 1 : 3, contenders);
    await shoppers.checkStock();
    const row = (measure: string, one: number[], two: number[]): Row => ({
      ...noteRow(`${measure} on PostgreSQL, two processes against one`, `${figure(median(two))}/s`),
      baseline: `${figure(median(one))}/s`,
    });
    return [
      row("Menu page", rounds.views1, rounds.views2),
      row("Checkouts at one store", rounds.checkouts1, rounds.checkouts2),
    ];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    holder.stdin.end();
    await ended;
  }
}
