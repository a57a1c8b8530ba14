import { expect, test } from "vitest";
import { HOUR } from "../../../../core/model/time.ts";
import { keyringOf } from "../../../../server/db/encryption/keyring.ts";
import { OUTBOX_JOBS } from "../../../../server/features/notifications/dispatch.ts";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { aProduct, aStore } from "../../../support/builders.ts";
import { atTheCounter, item, remove, setCount, swap, units } from "../../../support/order-edits.ts";
import { openShop } from "../../../support/shop.ts";
import { deliver, keptMail, signIn, withToken } from "../../../support/staff.ts";

const PRODUCTS = [
  aProduct({ id: 1, name: "Plum Drops", price: 1000, stock: 5 }),
  aProduct({ id: 2, name: "Fig Chews", price: 2000, stock: 5, amount: "10pk" }),
  aProduct({ id: 3, name: "Pear Chews", price: 2200, stock: 2 }),
  aProduct({ id: 4, name: "Haze", kind: "flower", offers: { gram: 1200, eighth_ounce: 3500 } }),
  aProduct({ id: 5, name: "Hidden", visible: false }),
  aProduct({ id: 6, name: "Gone", stock: 0 }),
];

async function ordered(options, ...lines) {
  const shop = await openShop({ products: PRODUCTS, ...options });
  const order = await shop.order(...(lines.length > 0 ? lines : [units(1, 2), 2]));
  const staff = await signIn(shop, "staff");
  const forSale = (...ids) => Promise.all(ids.map(async (id) => (await shop.product(id)).inventory_each));
  return { shop, order, staff, forSale, counter: atTheCounter(staff, order) };
}

const linesOf = ({ products }) => products.map((it) => [it.name, it.price_id, it.count, it.unit_price]);

test("a preview changes nothing, and the edit is what it showed", async () => {
  const { shop, order, counter, forSale } = await ordered({ mailer: keptMail() });
  const draft = { lines: [setCount(1, 1), swap(2, 3)], note: "Sorry about the figs" };
  const preview = ok(await counter.preview(draft));
  expect([await shop.receipt(order), await forSale(1, 2, 3)]).toEqual([order, [3, 4, 2]]);

  const edited = await counter.edit(draft);
  expect([edited.products, edited.pos_cart]).toEqual([preview.order.products, preview.order.pos_cart]);
  const receipt = await shop.receipt(order);
  expect(linesOf(receipt)).toEqual([
    ["Plum Drops", "each", 1, 10],
    ["Pear Chews", "each", 1, 22],
  ]);
  expect(receipt).toMatchObject({ amount: 32, balance_due: 0, edits: [{ total: { from: 40, to: 32 } }] });
  expect(receipt.revision).toBeGreaterThan(order.revision);
  expect(JSON.stringify(receipt)).not.toContain("A staff");
  // The figs were missing, so none is for sale.
  expect(await forSale(1, 2, 3)).toEqual([4, 0, 1]);

  await deliver(shop);
  const mails = shop.services.mailer.sent.filter((it) => it.subject.includes("has changed"));
  expect(mails).toMatchObject([{ to: "sam@example.com" }]);
  for (const text of [
    "Now 1 × Plum Drops, instead of 2.",
    "1 × Pear Chews replaces 1 × Fig Chews (10pk), which is out of stock.",
    "The total went from $40.00 to $32.00.",
    draft.note,
  ])
    expect(mails[0].text).toContain(text);

  await counter.move("cancelled", { reason: "At your request" });
  expect(await forSale(1, 2, 3)).toEqual([5, 0, 2]);
});

test("an order's lines keep their prices and names, off the menu too, and a new weight has today's", async () => {
  const { shop, counter } = await ordered({}, 1, 2, units(4, 1, "gram"));
  await shop.save({
    products: [
      aProduct({ id: 1, name: "Renamed", price: 1500, stock: 5 }),
      aProduct({ id: 2, price: 100, visible: false }),
      aProduct({ id: 4, name: "Haze", kind: "flower", offers: { eighth_ounce: 4000 } }),
    ],
  });
  const weight = { from: item(4, "gram"), to: units(4, 1, "eighth_ounce") };
  expect(linesOf(await counter.change(setCount(1, 3), weight))).toEqual([
    ["Plum Drops", "each", 3, 10],
    ["Fig Chews", "each", 1, 20],
    ["Haze", "eighth_ounce", 1, 40],
  ]);
});

test("a substitute that the order has already joins that line", async () => {
  const { counter } = await ordered();
  expect(linesOf(await counter.change(swap(2, 1)))).toEqual([["Plum Drops", "each", 3, 10]]);
});

test.each([
  [[setCount(1, 6)], "quantity_unavailable", "Plum Drops"],
  [[swap(2, 5)], "quantity_unavailable", "Hidden"],
  [[swap(2, 6)], "quantity_unavailable", "Gone"],
  [[{ to: units(1, 1, "ounce") }], "quantity_unavailable", "in that weight"],
  [[swap(2, 99)], "product_not_found", "99"],
  [[remove(1), remove(2)], "edit_refused", "Cancel the order instead"],
  [[remove(3)], "edit_refused", "not in this order"],
  [[remove(1), setCount(1, 1)], "edit_refused", "twice"],
  [[setCount(1, 2)], "edit_refused", "Nothing has been changed"],
  [[setCount(1, 0)], "invalid_request", "count"],
  [[{ from: item(1), count: 1 }], "invalid_request", "count"],
])("%j is refused, and changes nothing", async (lines, code, text) => {
  const { shop, order, counter, forSale } = await ordered();
  expectRefusal(await counter.preview({ lines }), code, text);
  expectRefusal(await counter.save({ lines, expected_total: 40 }), code, text);
  expect([await shop.receipt(order), await forSale(1, 2)]).toEqual([order, [3, 4]]);
});

test("an edit sent again is saved once, and of two at once only the first", async () => {
  const { shop, order, counter, forSale } = await ordered();
  const more = await counter.request({ lines: [{ to: units(3) }] });
  expect(outcomes(await Promise.all([counter.save(more), counter.save(more)]))).toEqual({ ok: 2 });
  expect([(await shop.receipt(order)).edits.length, await forSale(3)]).toEqual([1, [1]]);

  const rivals = [
    await counter.request({ lines: [remove(1)] }),
    await counter.request({ lines: [remove(2)] }),
  ];
  expect(outcomes(await Promise.all(rivals.map(counter.save)))).toEqual({ ok: 1, edit_conflict: 1 });
  ok(await counter.save(more));
  expect((await shop.receipt(order)).products).toHaveLength(2);
});

test("an edit is refused at another total than staff saw, after the hand-over, and in another store", async () => {
  const { shop, order, counter } = await ordered();
  const request = await counter.request({ lines: [swap(2, 3)] });
  await shop.save({ products: [aProduct({ id: 3, price: 2500 })] });
  expectRefusal(await counter.save(request), "total_changed", "$45.00");

  await shop.save({ store: aStore({ id: 2 }) });
  const stranger = atTheCounter(await signIn(shop, "owner", 2), { id: order.id, store: { id: 2 } });
  for (const answer of [
    await stranger.save(request),
    await stranger.preview({}),
    await stranger.undo({ undo: { step_id: 1 } }),
  ])
    expectRefusal(answer, "reservation_not_found");

  await counter.move("ready_for_pickup");
  expect((await counter.move("completed")).can_edit).toBe(false);
  expectRefusal(await counter.save(request), "status_conflict", "completed");
  expect((await shop.receipt(order)).edits).toEqual([]);
});

test("a new time needs room, frees the old one, and changes no price", async () => {
  const { shop, order, staff, counter } = await ordered({ store: { pickup_max_orders_per_window: 1 } });
  const taken = (await shop.order(1)).slot;
  await shop.save({
    store: aStore({ pickup_max_orders_per_window: 1, ordering_paused: true, service_fee_amount: 300 }),
  });
  expectRefusal(await counter.preview({ slot: taken }), "slot_unavailable");

  const [slot] = ok(await staff.get(`${counter.path}/choices`)).slots;
  expect(Date.parse(slot.from) - Date.parse(taken.from)).toBe(HOUR);
  expect(await counter.edit({ slot })).toMatchObject({
    slot,
    pos_cart: order.pos_cart,
    edits: [{ slot: { from: order.slot, to: slot }, lines: [] }],
  });
  expect(ok(await staff.get(`${counter.path}/choices`)).slots[0]).toEqual(order.slot);
});

test("an edit past a purchase limit puts the order on hold, and another clears it", async () => {
  const eighths = (count) => ({ from: item(4, "eighth_ounce"), to: units(4, count, "eighth_ounce") });
  const { staff, counter } = await ordered({ store: { state: "CO" } }, units(4, 1, "eighth_ounce"));
  expect(ok(await counter.preview({ lines: [eighths(9)] })).warnings).toMatchObject([{ code: "limit_hold" }]);
  await counter.change(eighths(9));
  expectRefusal(await staff.put(`${counter.path}/status`, { status: "ready_for_pickup" }), "limit_hold");
  expect((await counter.change(eighths(8))).limit_hold).toEqual([]);
});

test("substitutes are for sale and the most alike come first, unless staff search", async () => {
  const { staff, counter } = await ordered();
  const names = async (query) =>
    ok(await staff.get(`${counter.path}/substitutes?${query}`)).products.map((it) => it.name);
  expect(await names("product_id=2")).toEqual(["Pear Chews", "Plum Drops", "Haze"]);
  expect(await names("product_id=2&q=haze")).toEqual(["Haze"]);
});

test("history names who did what, and a webhook carries it", async () => {
  const { shop, order, counter } = await ordered();
  const owner = await signIn(shop);
  ok(
    await owner.post("/staff/stores/1/webhooks", {
      url: "https://till.example/hook",
      events: ["order.edited"],
    }),
  );
  const key = ok(await owner.post("/staff/stores/1/keys", { name: "Till bridge", role: "staff" }));
  await atTheCounter(withToken(shop, key.token), order).move("preparing");
  await counter.change(remove(2));

  await announceEvents(shop);
  const calls = await shop.db
    .selectFrom("outbox")
    .select("payload")
    .where("channel", "=", "webhook")
    .execute();
  expect(
    calls.map(({ payload }) => JSON.parse(JSON.parse(keyringOf(shop.db).open(payload)).body)),
  ).toMatchObject([
    {
      type: "order.edited",
      data: {
        order: {
          amount: 20,
          history: [
            { kind: "status", actor: "shopper", actor_name: null },
            { kind: "status", status: "preparing", actor: "staff", actor_name: "Till bridge" },
            {
              kind: "edit",
              actor_name: "A staff",
              edit: { lines: [{ from: { name: "Fig Chews" }, to: null }] },
            },
          ],
        },
      },
    },
  ]);
});

/** Turns events into messages, and sends none. */
function announceEvents({ services }) {
  return OUTBOX_JOBS.find(({ name }) => name === "outbox order_event").run(
    services,
    new AbortController().signal,
  );
}
