import { expect, test } from "vitest";
import { productsQuery, readListing } from "../../../widget/features/menu/listing-query.ts";
import { badgeText } from "../../../widget/features/product/facts.tsx";
import { pricePerGram } from "../../../widget/features/product/measures.ts";
import { whenWords } from "../../../widget/features/specials/special-words.ts";
import { hoursLines } from "../../../widget/features/store/hours-words.ts";
import { setPage } from "../../../widget/state/page.ts";
import { aSpecial, aStore, hours } from "../../support/builders.ts";

setPage({ operator: { recommended_sort: true } });

test("nonsense in the query string is dropped, and the route's own scope wins", () => {
  const search = "kind=vape&category=indica&category=x&weight=ton&min_price=-1&max_price=20.5&sort=x&page=0";
  const scope = { kind: "flower" };
  expect(productsQuery(readListing(search, scope), scope, 1)).toMatchObject({
    kind: "flower",
    category: ["indica"],
    weight: [],
    min_price: undefined,
    max_price: "20.5",
    sort: "recommended",
  });
});

test.each([
  [null, "12.5% OFF", {}, "12.5% OFF"],
  ["Weekender", "10% OFF", {}, "Weekend…"],
  ["Mix and match", "BUNDLE", {}, "Mix and ma…"],
  [null, null, {}, "SALE"],
  [null, null, { specials_badge: "OFFER" }, "OFFER"],
  [null, "BUNDLE", { bundle: "Multipack" }, "Multipack"],
])("the badge for %s and %s with the words %j is %s", (custom, amount, words, text) => {
  expect(badgeText(aStore({ store_compliance_language_settings: words }), custom, amount)).toBe(text);
});

test.each([
  ["eighth_ounce", { kind: "flower", price_eighth_ounce: 45, discounted_price_eighth_ounce: 35 }, 10],
  ["two_gram", { kind: "pre-roll", amount: "4.2g", price_two_gram: 42 }, 10],
  ["each", { kind: "pre-roll", net_weight_grams: 2.5, price_each: 20 }, 8],
  ["each", { kind: "edible", net_weight_grams: 40, price_each: 20 }, null],
  ["gram", { kind: "flower" }, null],
])("a gram of %s of %j costs %s", (weight, product, price) => {
  expect(pricePerGram({ amount: null, ...product }, weight)).toBe(price);
});

test("hours are grouped into runs of days", () => {
  const week = [
    ...hours("09:00", "21:30", "monday", "tuesday", "wednesday"),
    ...hours("00:00", "12:00", "friday"),
    ...hours("13:00", "02:00", "friday"),
  ];
  expect(hoursLines(week)).toEqual([
    ["Monday–Wednesday", "9 AM – 9:30 PM"],
    ["Thursday", "Closed"],
    ["Friday", "12 AM – 12 PM, 1 PM – 2 AM"],
    ["Saturday–Sunday", "Closed"],
  ]);
  expect(hoursLines(hours("00:00", "00:00"))).toEqual([["Every day", "Open 24 hours"]]);
});

test("a special says when it runs", () => {
  const schedule = [{ day: "friday", from: "16:00", to: "18:00" }];
  const special = aSpecial({ schedule, start_date: "2026-07-01", end_date: "2026-07-31" });
  expect(whenWords({ ...special, status: "upcoming" })).toEqual([
    "From July 1",
    "Friday, 4 PM – 6 PM",
    "Ends July 31",
  ]);
  expect(whenWords({ ...aSpecial(), status: "today" })).toEqual([]);
});
