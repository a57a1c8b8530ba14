import { randomUUID } from "node:crypto";
import { ok } from "./api-client.ts";
import { deliver, withToken } from "./staff.ts";

export const PASSWORD = "a long enough password";

/** A client of `shop` for the session that a sign-in answered with. It has every step of `apiClient`. */
export function asShopper(shop, answer) {
  const { token, user } = ok(answer);
  return { ...withToken(shop, token), user };
}

/** A new shopper, signed in. `details` are the profile's: email, phone, first_name, birth_date and so on. */
export async function signUp(shop, details = {}) {
  const {
    email = `${randomUUID()}@example.com`,
    phone = "3035550188",
    store_id_at_registration,
    ...profile
  } = details;
  const shopper = asShopper(
    shop,
    await shop.post("/users", { user: { email, phone, password: PASSWORD, store_id_at_registration } }),
  );
  if (Object.keys(profile).length > 0)
    shopper.user = ok(await shopper.patch("/users", { user: profile })).user;
  return shopper;
}

/** The last code that `box` was given. `keptMail()` serves as the shop's `mailer` or as its `sms`. */
export async function lastCode(shop, box) {
  await deliver(shop);
  return box.sent.findLast(({ text }) => /your code/i.test(text)).text.match(/\b\d{4,6}\b/)[0];
}
