import { Secret, TOTP } from "otpauth";
import { ApiError } from "../../api-error.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { spendRateLimit } from "../auth/rate-limit.ts";
import type { User } from "./users.ts";

const STEP_MS = 30_000;

export async function hasSecondFactor(db: Db, userId: number): Promise<boolean> {
  const factor = db.selectFrom("second_factors").select("user_id").where("user_id", "=", userId);
  return (await factor.where("last_step", "is not", null).executeTakeFirst()) !== undefined;
}

/** It counts from its first code, so that a set-up that is left unfinished locks nobody out. */
export async function beginSecondFactor(
  { db, settings }: Services,
  user: User,
): Promise<{ secret: string; uri: string }> {
  if (await hasSecondFactor(db, user.id)) throw new ApiError("conflict", "Two-step sign-in is already on.");
  const totp = new TOTP({
    issuer: `Coldframe (${new URL(settings.publicUrl).hostname})`,
    label: user.email,
    secret: new Secret(),
  });
  const secret = keyringOf(db).seal(totp.secret.base32);
  await db
    .insertInto("second_factors")
    .values({ user_id: user.id, secret })
    .onConflict((conflict) => conflict.column("user_id").doUpdateSet({ secret }))
    .execute();
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** Takes the present code or its neighbour, once. */
export async function spendCode({ db, now }: Services, userId: number, code: string): Promise<void> {
  const factor = await db
    .selectFrom("second_factors")
    .select("secret")
    .where("user_id", "=", userId)
    .executeTakeFirst();
  const [token, timestamp] = [code.replace(/\s/g, ""), now()];
  const drift = factor
    ? new TOTP({ secret: keyringOf(db).open(factor.secret) }).validate({ token, timestamp, window: 1 })
    : null;
  const last_step = Math.floor(timestamp / STEP_MS) + (drift ?? 0);
  const spent =
    drift !== null &&
    (await db
      .updateTable("second_factors")
      .set({ last_step })
      .where("user_id", "=", userId)
      .where((row) => row("last_step", "is", null).or("last_step", "<", last_step))
      .returning("user_id")
      .executeTakeFirst());
  const message = "That code is wrong or was just used. Wait for the next one.";
  if (!spent) throw new ApiError("code_invalid", message, { code: message });
}

/** For every way into an account, or a reset link would be a way round it. */
export async function checkSecondFactor(
  services: Services,
  userId: number,
  code: string | undefined,
): Promise<void> {
  if (!(await hasSecondFactor(services.db, userId))) return;
  if (!code) throw new ApiError("second_factor_required", "Enter the code from your authenticator app.");
  // Apart from the password's count, since whoever gets this far has the password.
  if (services.settings.rateLimits) await spendRateLimit(services, `second factor ${userId}`, 10, 15);
  await spendCode(services, userId, code);
}

export async function endSecondFactor(db: Db, userId: number): Promise<void> {
  await db.deleteFrom("second_factors").where("user_id", "=", userId).execute();
}
