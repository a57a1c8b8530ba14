import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { saveUser } from "../../../../server/features/accounts/users.ts";
import { ok } from "../../../support/api-client.ts";
import { BY_BANK, openBankShop, orderByBank } from "../../../support/bank.ts";
import { startServers } from "../../../support/server-process.ts";

const SLOW = { timeout: 90_000 };

const startProcesses = (count, shop) => startServers(count, shop.location, shop.clock.now, shop.aero.env);

test.each(["before it hears of the hold", "on its way to commit"])(
  "a server killed %s leaves no charge",
  SLOW,
  async (moment) => {
    const shop = await openBankShop();
    const ada = await shop.shopper("1111");
    const request = await ada.checkoutRequest(await ada.fillBag(1), {
      ...BY_BANK,
      slot: (await shop.slots()).at(-1),
    });
    const [server] = await startProcesses(1, shop);
    let killed = null;
    // Holding the shopper lets the answer through, and stops the commit that follows it.
    const killAtCommit = (answer) => {
      killed = shop.db.transaction().execute(async (transaction) => {
        await saveUser(transaction, ada.user.id);
        answer();
        await sleep(300);
        await server.kill();
      });
    };
    shop.aero.next(
      "POST /preauthTransaction",
      moment.endsWith("commit") ? () => new Promise(killAtCommit) : server.kill,
    );

    await expect(
      server.post("/carts/checkout", request, { Authorization: `Bearer ${ada.token}` }),
    ).rejects.toThrow();
    await killed;
    expect([await shop.count("reservations"), shop.aero.holdStatuses()]).toEqual([0, ["live"]]);
    await shop.settle(3);
    expect(shop.aero.holdStatuses()).toEqual(["canceled"]);

    await shop.finish(ok(await ada.post("/carts/checkout", request)).reservation);
    await shop.settle();
    expect([shop.aero.holdStatuses(), shop.aero.debits.length]).toEqual([["canceled", "completed"], 1]);
  },
);

test.each(["POST /capturePreauthTransaction", "POST /payoutTransaction"])(
  "a server killed during %s moves the money once",
  SLOW,
  async (call) => {
    const shop = await openBankShop();
    await shop.addOffer();
    const ada = await shop.shopper("1111");
    const order = await orderByBank(ada, 1);
    const [server] = await startProcesses(1, shop);
    const killed = new Promise((resolve) => shop.aero.next(call, () => server.kill().then(resolve)));
    await shop.finish(order);
    await killed;

    await shop.settle(3);
    expect(shop.aero.calls.filter((it) => it === call)).toHaveLength(2);
    expect([shop.aero.debits.length, shop.aero.payouts.length]).toEqual([1, 1]);
    expect(await ada.receipt(order)).toMatchObject({ payment_status: "captured", cash_back_status: "paid" });
  },
);

test("three processes send each capture and each payout once", SLOW, async () => {
  const shop = await openBankShop();
  await shop.addOffer();
  const ada = await shop.shopper("1111");
  const orders = [];
  for (let count = 0; count < 8; count++) orders.push(await orderByBank(ada, 1));
  await startProcesses(3, shop);
  for (const order of orders) await shop.finish(order);

  const settled = orders.map(() => ({ payment_status: "captured", cash_back_status: "paid" }));
  await expect
    .poll(() => Promise.all(orders.map(ada.receipt)), { timeout: 30_000, interval: 200 })
    .toMatchObject(settled);
  const sent = (call) => shop.aero.calls.filter((it) => it === call).length;
  expect([sent("POST /capturePreauthTransaction"), sent("POST /payoutTransaction")]).toEqual([8, 8]);
});
