import { expect, test } from "vitest";
import { expectRefusal, ok, outcomes } from "../../../support/api-client.ts";
import { PNG } from "../../../support/pictures.ts";
import { openShop } from "../../../support/shop.ts";
import { signUp } from "../../../support/shopper.ts";

const save = (shopper) => shopper.request("/documents/government_photo", { method: "PUT", body: PNG });

test("one address saves 30 profile photos an hour", async () => {
  const shop = await openShop({ rateLimits: true });
  const shopper = await signUp(shop);
  const answers = [];
  for (; answers.length < 31; shop.clock.now += 60_000) answers.push(await save(shopper));
  expect(outcomes(answers)).toEqual({ ok: 30, rate_limited: 1 });
});

test("once unverified accounts keep 1,000 photos, only a verified one adds more, and none is lost", async () => {
  const shop = await openShop();
  const users = await shop.db
    .insertInto("users")
    .values(Array(1000).fill({ created_at: 0 }))
    .returning("id")
    .execute();
  const photo = { kind: "mmj_card", content_type: "image/png", bytes: PNG, expires_at: shop.clock.now + 1 };
  await shop.db
    .insertInto("user_photos")
    .values(users.map(({ id }) => ({ user_id: id, ...photo })))
    .execute();
  const shopper = await signUp(shop);
  expectRefusal(await save(shopper), "conflict", "verify your account");
  await shop.db
    .updateTable("users")
    .set({ email_verified_at: 1 })
    .where("id", "=", shopper.user.id)
    .execute();
  ok(await save(shopper));
  expect(await shop.count("user_photos")).toBe(1001);
});
