import type { Redemption } from "../../../core/contract/staff/accounts.ts";
import { fault } from "../../../core/faults/fault.ts";
import { ApiError } from "../../api-error.ts";
import type { Db } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { type Link, requireLink, spendLink } from "../auth/links.ts";
import { hashPassword, verifyPassword } from "../auth/passwords.ts";
import { checkSecondFactor, hasSecondFactor } from "./second-factor.ts";
import { findUser, giveRole, setPassword, type User } from "./users.ts";

type Field = Exclude<keyof Redemption, "token">;

export async function fieldsNeeded(db: Db, link: Link, user: User | undefined): Promise<Field[]> {
  if (link.kind === "setup") return ["email", "name", "password"];
  if (!user) return ["name", "password"];
  const code: Field[] = (await hasSecondFactor(db, user.id)) ? ["code"] : [];
  if (link.kind === "demo") return code;
  // The inviter sees the link too, so it must not open an account that already exists.
  return [link.kind === "invitation" ? "current_password" : "password", ...code];
}

/** Does what the link is for, and returns the id of the user that it signs in. */
export async function redeem(services: Services, request: Redemption): Promise<number> {
  const { db, now, settings } = services;
  const link = await requireLink(db, request.token, now());
  const email = link.email ?? request.email ?? "";
  const known = await findUser(db, email);
  const needs = await fieldsNeeded(db, link, known);
  const missing = needs.find((field) => request[field] === undefined);
  if (missing) throw new ApiError("invalid_request", fault("required", missing));

  const { name = "", password = "", current_password = "" } = request;
  if (needs.includes("current_password")) await checkPassword(current_password, known, settings.passwordCost);
  if (known) await checkSecondFactor(services, known.id, request.code);
  const hash = needs.includes("password") ? await hashPassword(password, settings.passwordCost) : null;

  return db.transaction().execute(async (transaction) => {
    await spendLink(transaction, link);
    const user = known ?? (await createUser(transaction, email, name));
    if (hash) await setPassword(transaction, user, hash);
    if (link.role) await giveRole(transaction, user.id, { role: link.role, store_id: link.store_id });
    if (link.role === "server_owner")
      await transaction.deleteFrom("staff_links").where("kind", "=", "setup").execute();
    return user.id;
  });
}

export async function checkPassword(password: string, user: User | undefined, cost: number): Promise<User> {
  if ((await verifyPassword(password, user?.password_hash, cost)) && user) return user;
  throw new ApiError("sign_in_failed", "That email and password do not match.");
}

async function createUser(transaction: Db, email: string, name: string): Promise<User> {
  const user = await transaction
    .insertInto("staff_users")
    .values({ email, name })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .returningAll()
    .executeTakeFirst();
  if (user) return user;
  throw new ApiError("conflict", "An account with this email was just made. Open the link again.");
}
