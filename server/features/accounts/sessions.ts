import type * as v from "valibot";
import type { SignedIn } from "../../../core/contract/accounts.ts";
import type { Endpoint } from "../../../core/contract/endpoint.ts";
import type { Instant } from "../../../core/model/time.ts";
import { DAY, HOUR } from "../../../core/model/time.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { bearerOf, hashToken, newToken, TOKEN_PREFIXES } from "../auth/tokens.ts";
import type { UserRow } from "./users.ts";

/** The signed-in caller, as their record stood when the request arrived. */
export type Shopper = UserRow & { token_hash: string };

export type Session = Omit<v.InferInput<typeof SignedIn>, "user"> & { user: UserRow };

const LIFE = 14 * DAY;
const LONGEST_LIFE = 90 * DAY;
/** The host hands its token over on every page, so these need last only for one. */
const HOST_LIFE = 12 * HOUR;

/**
 * Who is shopping, or null for a guest. A session that has ended is refused on public calls too, since
 * carrying on as a guest would place an order outside the account without a word.
 */
export async function admitShopper(
  { db, now }: Services,
  { access, forgivesEndedSession }: Endpoint,
  authorization: string | undefined,
): Promise<Shopper | null> {
  const token = bearerOf(authorization);
  if (access !== "shopper" && !(access === "anyone" && token.startsWith(TOKEN_PREFIXES.shopper))) return null;
  const shopper = await db
    .selectFrom("user_sessions")
    .innerJoin("users", "users.id", "user_sessions.user_id")
    .selectAll("users")
    .select("token_hash")
    .where("token_hash", "=", hashToken(token))
    .where("expires_at", ">", now())
    .where("disabled_at", "is", null)
    .executeTakeFirst();
  if (shopper || forgivesEndedSession) return shopper ?? null;
  throw new ApiError("unauthorized", t("Please sign in."));
}

/** Every way of signing in ends here. */
export async function signIn(db: Db, user: UserRow, now: Instant, isNew = false): Promise<Session> {
  if (user.disabled_at !== null) throw new ApiError("account_disabled", t("Your account has been disabled."));
  const { token, token_hash } = newToken("shopper");
  const [life, longest] = user.external_id === null ? [LIFE, LONGEST_LIFE] : [HOST_LIFE, HOST_LIFE];
  const expires_at = now + life;
  await db
    .insertInto("user_sessions")
    .values({ token_hash, user_id: user.id, expires_at, renewable_until: now + longest })
    .execute();
  return { token, expires_at, user, new_registration: isNew };
}

/** Keeps the token, so that other tabs which hold it carry on. */
export async function renewSession(db: Db, { token_hash }: Shopper, now: Instant): Promise<Instant> {
  const session = await db
    .updateTable("user_sessions")
    .set((row) => ({
      expires_at: row
        .case()
        .when("renewable_until", "<", now + LIFE)
        .then(row.ref("renewable_until"))
        .else(row.cast<number>(row.val(now + LIFE), "bigint"))
        .end(),
    }))
    .where("token_hash", "=", token_hash)
    .returning("expires_at")
    .executeTakeFirst();
  return session?.expires_at ?? now;
}

export async function endSessions(db: Db, userId: number, keptTokenHash = ""): Promise<void> {
  await db
    .deleteFrom("user_sessions")
    .where("user_id", "=", userId)
    .where("token_hash", "!=", keptTokenHash)
    .execute();
}
