import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Services } from "../../services.ts";
import { spendRateLimit } from "../auth/rate-limit.ts";

const PHOTOS_AN_HOUR = 30;
/** Of each table, on the whole server. */
const MOST_UNVERIFIED = 1000;

/** Anyone can make an account, so profiles' photos are bounded. The newcomer is refused, and nobody's are pushed out. */
export async function checkRoomOnProfile(
  services: Services,
  userId: number,
  address: string | null,
  table: "user_photos" | "user_avatars",
): Promise<void> {
  const { db } = services;
  if (address) await spendRateLimit(services, `profile photos ${address}`, PHOTOS_AN_HOUR, 60);
  // A completed order means that staff have seen the shopper, which counts on a server that sends no mail.
  const unverified = db
    .selectFrom("users")
    .where("email_verified_at", "is", null)
    .where("phone_verified_at", "is", null)
    .where((user) =>
      user.not(
        user.exists(
          user
            .selectFrom("reservations")
            .select("id")
            .whereRef("user_id", "=", "users.id")
            .where("status", "=", "completed"),
        ),
      ),
    );
  if (!(await unverified.select("id").where("id", "=", userId).executeTakeFirst())) return;
  const { kept } = await unverified
    .innerJoin(db.selectFrom(table).select("user_id").as("kept"), "kept.user_id", "users.id")
    .select((rows) => rows.fn.countAll<number>().as("kept"))
    .where("users.id", "!=", userId)
    .executeTakeFirstOrThrow();
  if (kept >= MOST_UNVERIFIED) {
    throw new ApiError(
      "conflict",
      t(
        "Please verify your account, or complete an order, to keep photos on your profile. You can still add them at checkout.",
      ),
    );
  }
}
