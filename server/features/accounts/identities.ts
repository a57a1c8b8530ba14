import type { Registration } from "../../../core/contract/accounts.ts";
import type { Instant } from "../../../core/model/time.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import type { Identity } from "../../providers/oidc/identity.ts";
import { type Session, signIn } from "./sessions.ts";
import { findByLogin, insertUser, type UserRow } from "./users.ts";

/** Google and Apple are believed about an address. A host is not: any shop could claim any shopper's. */
export type Vouching = "provider" | "host";

export async function signInAs(
  db: Db,
  identity: Identity,
  vouching: Vouching,
  registration: Registration,
  now: Instant,
): Promise<Session> {
  const known = await findByIdentity(db, identity);
  if (known) return signIn(db, known, now);
  try {
    return await db
      .transaction()
      .execute((transaction) => link(transaction, identity, vouching, registration, now));
  } catch (error) {
    // Two frames on one page may both bring the same new shopper.
    const meanwhile = await findByIdentity(db, identity);
    if (!meanwhile) throw error;
    return signIn(db, meanwhile, now);
  }
}

function findByIdentity(db: Db, { issuer, subject }: Identity): Promise<UserRow | undefined> {
  return db
    .selectFrom("user_identities")
    .innerJoin("users", "users.id", "user_identities.user_id")
    .selectAll("users")
    .where((row) => row.and({ issuer, subject }))
    .executeTakeFirst();
}

async function link(
  transaction: Db,
  { issuer, subject, emailIsVerified, details }: Identity,
  vouching: Vouching,
  registration: Registration,
  now: Instant,
): Promise<Session> {
  const login = vouching === "provider" && emailIsVerified ? details.email : null;
  const created = await insertUser(transaction, {
    ...details,
    login,
    email_verified_at: login === null ? null : now,
    external_id: vouching === "host" ? subject : null,
    app_mode_at_registration: registration.app_mode_at_registration ?? null,
    store_id_at_registration: registration.store_id_at_registration ?? null,
    created_at: now,
  });
  const user = created ?? (await findByLogin(transaction, login ?? ""));
  if (!user || (!created && user.email_verified_at === null)) {
    const message = t(
      "An account with this email already exists. Sign in with its password, or reset the password.",
    );
    throw new ApiError("conflict", message);
  }
  await transaction.insertInto("user_identities").values({ issuer, subject, user_id: user.id }).execute();
  return signIn(transaction, user, now, created !== undefined);
}
