import { DAY } from "../../../core/model/time.ts";
import type { Services } from "../../services.ts";
import { spendRateLimit } from "./rate-limit.ts";
import { hashToken } from "./tokens.ts";

/** Tries at one account in `MINUTES`: from one address, and from all that it has never signed in from. */
const TRIES = { fromOne: 10, fromStrangers: 100 };
const MINUTES = 5;
const PLACE_KEPT = 90 * DAY;

/**
 * Counts a try at a password, whether or not the account exists, and runs `check`, which throws if it is wrong.
 * Strangers' tries never count against an address from which the owner has signed in.
 */
export async function tryPassword<T>(
  services: Services,
  account: string,
  address: string | null,
  check: () => Promise<T>,
): Promise<T> {
  if (address === null) return check();
  const digest = hashToken(`${account} ${address}`);
  await spendRateLimit(services, `password ${digest}`, TRIES.fromOne, MINUTES);
  const isKnown = await services.db
    .selectFrom("sign_in_places")
    .select("digest")
    .where("digest", "=", digest)
    .executeTakeFirst();
  if (!isKnown)
    await spendRateLimit(services, `password ${hashToken(account)}`, TRIES.fromStrangers, MINUTES);
  const result = await check();
  await services.db.deleteFrom("rate_limits").where("key", "=", `password ${digest}`).execute();
  await rememberPlace(services, account, address);
  return result;
}

export async function rememberPlace(
  { db, now }: Services,
  account: string,
  address: string | null,
): Promise<void> {
  if (address === null) return;
  const expires_at = now() + PLACE_KEPT;
  await db
    .insertInto("sign_in_places")
    .values({ digest: hashToken(`${account} ${address}`), expires_at })
    .onConflict((conflict) => conflict.column("digest").doUpdateSet({ expires_at }))
    .execute();
}

/** For a shopper who is signed in, and so cannot be kept out by anyone else. */
export async function spendConfirmation(services: Services, userId: number): Promise<void> {
  if (services.settings.rateLimits) await spendRateLimit(services, `password of ${userId}`, TRIES.fromOne);
}
