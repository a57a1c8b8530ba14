import type { Access } from "../../../core/contract/endpoint.ts";
import { InStore } from "../../../core/contract/staff/params.ts";
import type { StoreRole } from "../../../core/contract/staff/roles.ts";
import type { Grant } from "../../db/staff-tables.ts";
import { HOUR } from "../../durations.ts";
import { ApiError } from "../../http/api-error.ts";
import { parse } from "../../http/read-request.ts";
import type { Services } from "../../services.ts";
import { storeNotFound } from "../stores/queries.ts";
import { bearerOf, hashToken, TOKEN_PREFIXES } from "./tokens.ts";

export interface Caller {
  /** Null for an API key. */
  userId: number | null;
  tokenHash: string;
  grants: Grant[];
}

/** The one place that enforces staff `access`. For a store's call it also finds that the store exists. */
export async function admit(
  services: Services,
  access: Access,
  authorization: string | undefined,
  storeParam: string | undefined,
): Promise<Caller | null> {
  if (access === "anyone" || access === "shopper") return null;
  const caller = await identify(services, bearerOf(authorization));
  if (!caller) throw new ApiError("unauthorized", "Please sign in.");

  if (access === "any_staff") return caller;
  if (access === "staff_account") {
    return caller.userId === null ? forbid("An API key cannot do this. Sign in instead.") : caller;
  }
  if (access === "server_owner") {
    return isServerOwner(caller.grants) ? caller : forbid("Only an owner of this server can do this.");
  }
  const { store_id } = parse(InStore, { store_id: storeParam });
  const role = roleIn(caller.grants, store_id) ?? forbid("You are not on this store's staff.");
  if (access === "store_owner" && role !== "owner") forbid("Only an owner of this store can do this.");
  const store = await services.db
    .selectFrom("stores")
    .select("id")
    .where("id", "=", store_id)
    .executeTakeFirst();
  return store ? caller : storeNotFound();
}

export function isServerOwner(grants: Grant[]): boolean {
  return grants.some((grant) => grant.role === "server_owner");
}

export function roleIn(grants: Grant[], storeId: number): StoreRole | undefined {
  if (isServerOwner(grants)) return "owner";
  return grants.find((grant) => grant.store_id === storeId)?.role as StoreRole | undefined;
}

function forbid(reason: string): never {
  throw new ApiError("forbidden", reason);
}

async function identify(services: Services, token: string): Promise<Caller | null> {
  if (token.startsWith(TOKEN_PREFIXES.session)) return bySession(services, hashToken(token));
  return token.startsWith(TOKEN_PREFIXES.key) ? byKey(services, hashToken(token)) : null;
}

async function bySession({ db, now }: Services, tokenHash: string): Promise<Caller | null> {
  const rows = await db
    .selectFrom("staff_sessions")
    .leftJoin("staff_roles", "staff_roles.user_id", "staff_sessions.user_id")
    .select(["staff_sessions.user_id", "role", "store_id"])
    .where("token_hash", "=", tokenHash)
    .where("expires_at", ">", now())
    .execute();
  const grants = rows.flatMap(({ role, store_id }) => (role ? [{ role, store_id }] : []));
  return rows[0] ? { userId: rows[0].user_id, tokenHash, grants } : null;
}

async function byKey({ db, now }: Services, tokenHash: string): Promise<Caller | null> {
  const key = await db
    .selectFrom("api_keys")
    .select(["id", "role", "store_id", "last_used_at"])
    .where("token_hash", "=", tokenHash)
    .executeTakeFirst();
  if (!key) return null;
  // To the hour, so that a polling bridge costs no writes.
  if ((key.last_used_at ?? 0) < now() - HOUR) {
    await db.updateTable("api_keys").set({ last_used_at: now() }).where("id", "=", key.id).execute();
  }
  return { userId: null, tokenHash, grants: [{ role: key.role, store_id: key.store_id }] };
}
