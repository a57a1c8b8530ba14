import { expect, test } from "vitest";
import { bagWith } from "../support/all-modes.ts";
import { expectRefusal, ok, outcomes } from "../support/api-client.ts";
import { aProduct, aSpecial, aStore } from "../support/builders.ts";
import { aMember, openRewardsShop, redeem, walletOf } from "../support/rewards.ts";
import { ALWAYS_OPEN, LOCATIONS, stockShop, times, twoServers } from "./support/shop.ts";

const ONCE = { promo_code: "ONCE" };
const oneUseCode = aSpecial({ ...ONCE, promo_code_max_number_of_uses: 1 });

async function openPair(options, open) {
  const shop = await stockShop(LOCATIONS.PostgreSQL(), options, open);
  const servers = await twoServers(shop.location);
  const [slot] = await servers[0].slots();
  const server = (index) => servers[index % 2];
  return {
    shop,
    servers,
    slot,
    stocks: (id) => times(2, async (index) => (await server(index).product(id)).inventory_each),
    /** Each bag is filled on one server and ordered on the other, all at once. */
    async race(count, fill) {
      const carts = await times(count, (index) => fill(server(index + 1), index));
      const answers = await times(count, (index) => server(index).checkout(carts[index], { slot }));
      const lost = [...answers.keys()].filter((index) => answers[index].status !== 200);
      return { answers, losers: lost.map((index) => ({ cart: carts[index], answer: answers[index] })) };
    },
  };
}

test("20 checkouts for one unit give one order, and 19 refusals that name it and keep the bag", async () => {
  const products = [aProduct({ id: 1, stock: 50 }), aProduct({ id: 2, name: "Last Jar", stock: 1 })];
  const { shop, servers, race, stocks } = await openPair({ products });
  const { answers, losers } = await race(20, (server, index) =>
    server.fillBag(...(index % 3 ? [1, 2] : [2, 1])),
  );
  expect(outcomes(answers)).toEqual({ ok: 1, products_unavailable: 19 });
  for (const { cart, answer } of losers) {
    expectRefusal(answer, "products_unavailable", "Last Jar");
    expect((await servers[0].reload(cart)).products).toHaveLength(2);
  }
  expect([await stocks(1), await stocks(2), await shop.count("reservations")]).toEqual([[49, 49], [0, 0], 1]);
});

test("10 bags for a one-use code give one order, and 10 orders for 2 places give two", async () => {
  const { shop, servers, race, slot } = await openPair({ specials: [oneUseCode] });
  const forCode = await race(10, (server) => bagWith(server, ONCE));
  expect(outcomes(forCode.answers)).toEqual({ ok: 1, total_changed: 9 });
  for (const { cart } of forCode.losers) expect((await servers[1].reload(cart)).pos_cart.total).toBe(20);

  // The code's winner holds the third place.
  await shop.save({ store: aStore({ ...ALWAYS_OPEN, pickup_max_orders_per_window: 3 }) });
  const forSlot = await race(10, (server) => server.fillBag(1));
  expect(outcomes(forSlot.answers)).toEqual({ ok: 2, slot_unavailable: 8 });
  for (const server of servers) expect(await server.slots()).not.toContainEqual(slot);
  ok(await servers[0].checkout(forSlot.losers[0].cart));
});

test("a double click takes stock, slot, code and points once, and two cancels return them once", async () => {
  const { shop, servers, slot, stocks } = await openPair(
    {
      store: { pickup_max_orders_per_window: 1, in_stacking_beta: true },
      products: [aProduct({ stock: 5 })],
      specials: [oneUseCode],
    },
    openRewardsShop,
  );
  const member = await aMember(shop);
  const tabs = servers.map((server) => server.as(member));
  const held = async () => ({
    stock: await stocks(1),
    points: (await walletOf(tabs[0])).points,
    isSlotFree: (await tabs[1].slots()).some(({ from }) => from === slot.from),
    isCodeFree: (await servers[1].choose(await servers[1].fillBag(1), ONCE)).status === 200,
  });

  const { cart } = ok(await redeem(tabs[1], await bagWith(tabs[0], ONCE)));
  const [first, ...others] = (await times(6, (index) => tabs[index % 2].checkout(cart, { slot }))).map(ok);
  for (const other of others) expect(other).toEqual(first);
  expect(await held()).toEqual({ stock: [3, 3], points: 50, isSlotFree: false, isCodeFree: false });

  (await times(6, (index) => tabs[index % 2].delete(`/guest_carts/${first.reservation.uuid}`))).map(ok);
  expect(await held()).toEqual({ stock: [5, 5], points: 150, isSlotFree: true, isCodeFree: true });
});
