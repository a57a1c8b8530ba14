import { TOTP } from "otpauth";
import { expect, test } from "vitest";
import { createLink } from "../../../../server/features/auth/links.ts";
import { hashPassword } from "../../../../server/features/auth/passwords.ts";
import { expectRefusal, ok } from "../../../support/api-client.ts";
import { openShop } from "../../../support/shop.ts";
import { signIn, tokenIn } from "../../../support/staff.ts";

test("a second factor counts from its first code, at sign-in and on a reset link, and each code works once", async () => {
  const shop = await openShop();
  const owner = await signIn(shop);
  const login = { email: owner.user.email, password: "a long password" };
  await shop.db
    .updateTable("staff_users")
    .set({ password_hash: await hashPassword(login.password, 4) })
    .execute();
  expectRefusal(
    await owner.post("/staff/account/second_factor", { current_password: "guess" }),
    "sign_in_failed",
  );
  const { secret } = ok(
    await owner.post("/staff/account/second_factor", { current_password: login.password }),
  );
  const nextCode = () => {
    shop.clock.now += 30_000;
    return new TOTP({ secret }).generate({ timestamp: shop.clock.now });
  };
  ok(await shop.post("/staff/sign_in", login));
  await owner.post("/staff/account/second_factor/confirm", { code: nextCode() });
  expect(await shop.count("staff_sessions")).toBe(1);

  expectRefusal(await shop.post("/staff/sign_in", login), "second_factor_required");
  const code = nextCode();
  expectRefusal(await shop.post("/staff/sign_in", { ...login, password: "guess", code }), "sign_in_failed");
  ok(await shop.post("/staff/sign_in", { ...login, code }));
  expectRefusal(await shop.post("/staff/sign_in", { ...login, code }), "code_invalid");

  const { url } = await createLink(shop.db, { kind: "password", email: login.email }, "", shop.clock.now);
  const reset = { token: tokenIn(url), password: "another long one" };
  expectRefusal(await shop.post("/staff/links/redeem", reset), "invalid_request");
  expectRefusal(await shop.post("/staff/links/redeem", { ...reset, code }), "code_invalid");
  ok(await shop.post("/staff/links/redeem", { ...reset, code: nextCode() }));
});
