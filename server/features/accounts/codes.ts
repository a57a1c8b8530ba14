import { randomInt } from "node:crypto";
import { type Insertable, sql } from "kysely";
import type { CodeChannel, CodeSent } from "../../../core/contract/accounts.ts";
import { MINUTE } from "../../../core/model/time.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Tables } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { hashPassword, verifyPassword } from "../auth/passwords.ts";
import { spendRateLimit } from "../auth/rate-limit.ts";
import { hashToken } from "../auth/tokens.ts";
import { sendAtOnce } from "../outbox/at-once.ts";
import { inOurOwnWords } from "../stores/catalogues.ts";
import { codeMail, codeText, senderName } from "./letters.ts";
import { saveUser, type UserFields, type UserRow } from "./users.ts";

const LIFE = 10 * MINUTE;
export const MAX_ATTEMPTS = 5;
const MAX_SENDS = 5;
const SENDS_AN_HOUR = 15;

export interface CodeRequest {
  /** A code works only for the purpose that it was sent for, such as "phone" or "wallet 12". */
  purpose: string;
  digits: 4 | 6;
  /** The store in whose name it is sent. */
  storeId?: number | null | undefined;
  /** Insists on one way. By default it is a text where there are a gateway and a number, and failing that mail. */
  channel?: CodeChannel | undefined;
  /** Ten digits, which the profile takes once the code is entered. */
  newPhone?: string | null | undefined;
}

/** What entering a code showed: that the shopper reads this number's texts, or this address's mail. */
export interface Proof {
  channel: CodeChannel;
  contact: string;
}

export function randomCode(digits: number): string {
  return `${randomInt(10 ** digits)}`.padStart(digits, "0");
}

/**
 * Sends at once and not through the outbox, so that the answer says where a code really went. When a text fails,
 * mail takes its place. Replaces any earlier code of the same purpose, whose wrong attempts still count.
 */
export async function sendCode(services: Services, user: UserRow, request: CodeRequest): Promise<CodeSent> {
  const { db, settings } = services;
  const { purpose, digits, newPhone = null } = request;
  const key = { user_id: user.id, purpose };
  const sender = await senderName(services, request.storeId);
  const ways = destinations(services, user, request);
  for (const { channel, contact } of ways) {
    // Accounts cost nothing, and each could bring five more guesses at a stranger's wallet, and five more texts.
    if (settings.rateLimits)
      await spendRateLimit(services, `code to ${hashToken(contact)}`, SENDS_AN_HOUR, 60);
    // Each way has a code of its own, since a text that timed out may still arrive, and must not prove an email.
    const code = randomCode(digits);
    // So few digits would fall at once to a fast hash.
    const code_hash = await hashPassword(code, settings.passwordCost);
    const fields = { code_hash, channel, contact, new_phone: newPhone, expires_at: services.now() + LIFE };
    if (channel === ways[0]?.channel) await countSend(services, { ...key, ...fields, attempts: 0, sends: 1 });
    const message = inOurOwnWords(() => (channel === "sms" ? codeText : codeMail)(contact, sender, code));
    if (!(await sendAtOnce(services, message))) continue;
    await db
      .updateTable("user_codes")
      .set(fields)
      .where((row) => row.and(key))
      .execute();
    if (channel === "email") return { channel, sent_to: contact.replace(/^(.).*@/u, "$1•••@"), digits };
    return { channel, sent_to: contact.slice(-4), digits, can_email: ways.length > 1 };
  }
  const way = { channel: request.channel ?? "any" };
  throw new ApiError(
    "cannot_send",
    ways.length > 0
      ? t(
          "We are unable to send you a code{channel, select, sms { by text} email { by email} other {}} right now. Please try again, or contact the store.",
          way,
        )
      : t(
          "We are unable to send you a code{channel, select, sms { by text} email { by email} other {}}. Please contact the store.",
          way,
        ),
  );
}

/** Leaves an earlier code good, in case this one cannot be sent. */
async function countSend({ db, now }: Services, first: Insertable<Tables["user_codes"]>): Promise<void> {
  const { user_id, purpose } = first;
  await db.transaction().execute(async (transaction) => {
    await transaction
      .deleteFrom("user_codes")
      .where((row) => row.and({ user_id, purpose }))
      .where("expires_at", "<=", now())
      .execute();
    const saved = await transaction
      .insertInto("user_codes")
      .values(first)
      .onConflict((conflict) =>
        conflict
          .columns(["user_id", "purpose"])
          .doUpdateSet({ sends: sql`user_codes.sends + 1` })
          .where("user_codes.attempts", "<", MAX_ATTEMPTS)
          .where("user_codes.sends", "<", MAX_SENDS),
      )
      .returning("sends")
      .executeTakeFirst();
    if (!saved) throw tooManyTries();
  });
}

/** Spends the code and notes on the user which contact it proved. Call it outside a transaction, so that a miss counts. */
export async function verifyCode(
  { db, now, settings }: Services,
  user: UserRow,
  purpose: string,
  code: string,
): Promise<Proof> {
  const key = { user_id: user.id, purpose };
  // Counted before it is compared, so that guesses sent at once cannot outrun the count.
  const sent = await db
    .updateTable("user_codes")
    .set((row) => ({ attempts: row("attempts", "+", 1) }))
    .where((row) => row.and(key))
    .where("expires_at", ">", now())
    .returningAll()
    .executeTakeFirst();
  if (!sent) throw codeExpired();
  if (sent.attempts > MAX_ATTEMPTS) throw tooManyTries();
  if (!(await verifyPassword(code.replace(/[\s-]/g, ""), sent.code_hash, settings.passwordCost))) {
    throw wrongCode();
  }

  return db.transaction().execute(async (transaction) => {
    const current = await saveUser(transaction, user.id);
    const spent = await transaction
      .deleteFrom("user_codes")
      .where((row) => row.and({ ...key, code_hash: sent.code_hash }))
      .returning(["channel", "contact"])
      .executeTakeFirst();
    if (!spent) throw codeExpired();
    const phone = sent.new_phone ?? current.phone;
    const proved: UserFields = {
      last_mfa_at: now(),
      ...(phone !== current.phone && { phone, phone_verified_at: null }),
      // The profile may have changed since the code was sent.
      ...(spent.channel === "sms" && spent.contact === phone && { phone_verified_at: now() }),
      ...(spent.channel === "email" && spent.contact === current.email && { email_verified_at: now() }),
    };
    await saveUser(transaction, user.id, proved);
    return spent;
  });
}

/** The ways to try, best first. */
function destinations({ sms, mailer }: Services, user: UserRow, { channel, newPhone }: CodeRequest): Proof[] {
  const phone = newPhone ?? user.phone;
  const ways: Proof[] = [];
  if (sms && phone && channel !== "email") ways.push({ channel: "sms", contact: phone });
  if (mailer && user.email && channel !== "sms") ways.push({ channel: "email", contact: user.email });
  return ways;
}

export function wrongCode(): ApiError {
  return new ApiError("code_invalid", t("That code is not right. Please check it and try again."));
}

export function codeExpired(): ApiError {
  return new ApiError("code_invalid", t("That code has expired. Please ask for a new one."));
}

function tooManyTries(): ApiError {
  return new ApiError("rate_limited", t("Too many tries. Please wait 10 minutes and ask for a new code."));
}
