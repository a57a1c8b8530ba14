import { expect, test } from "vitest";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { openShop } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";

const KEY = "a-key-of-twenty-or-more";
const find = (client, { uuid }, checkout_key = KEY) =>
  client.post("/carts/find_checkout", { uuid, checkout_key });

test("a checkout's answer is found again by its cart and key together", async () => {
  const shop = await openShop();
  const [cart, keyless] = [await shop.fillBag(1), await shop.fillBag(1)];
  expectRefusal(await find(shop, cart), "reservation_not_found");
  const answer = ok(await shop.checkout(cart, { checkout_key: KEY }));
  ok(await shop.checkout(keyless));

  expect(ok(await find(shop, cart))).toEqual(answer);
  expectRefusal(await find(shop, cart, `${KEY}!`), "reservation_not_found");
  expectRefusal(await find(shop, keyless), "reservation_not_found");
  expectRefusal(await find(shop, keyless, null), "invalid_request");
});

test("a signed-in shopper's also needs their session", async () => {
  const shop = await openShop();
  const ada = await signUp(shop);
  const cart = await ada.fillBag(1);
  const answer = ok(await ada.checkout(cart, { checkout_key: KEY }));
  expectRefusal(await find(shop, cart), "reservation_not_found");
  expect(ok(await find(ada, cart))).toEqual(answer);
});
