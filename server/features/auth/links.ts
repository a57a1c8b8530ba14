import type { Insertable, Selectable } from "kysely";
import type { Instant } from "../../../core/model/time.ts";
import { DAY, HOUR } from "../../../core/model/time.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { LinkKind, StaffTables } from "../../db/staff-tables.ts";
import type { Db } from "../../db/tables.ts";
import { hashToken, newToken } from "./tokens.ts";

export type Link = Selectable<StaffTables["staff_links"]>;

type NewLink = Omit<Insertable<StaffTables["staff_links"]>, "token_hash" | "expires_at">;

const LIFE: Record<LinkKind, number> = { setup: DAY, invitation: 7 * DAY, password: HOUR, demo: DAY };

export async function createLink(
  db: Db,
  fields: NewLink,
  publicUrl: string,
  now: Instant,
): Promise<Link & { url: string }> {
  const { token, token_hash } = newToken("link");
  const link = await db
    .insertInto("staff_links")
    // A link that gives a role waits for a colleague, however it was made.
    .values({
      ...fields,
      token_hash,
      expires_at: now + LIFE[fields.role && fields.email ? "invitation" : fields.kind],
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  // Browsers never send a fragment, so no proxy logs it.
  return { ...link, url: `${publicUrl}/console/welcome#${token}` };
}

export async function requireLink(db: Db, token: string, now: Instant): Promise<Link> {
  const link = await db
    .selectFrom("staff_links")
    .selectAll()
    .where("token_hash", "=", hashToken(token))
    .where("expires_at", ">", now)
    .executeTakeFirst();
  return link ?? linkExpired();
}

/** Of two people who use a link at once, only one gets past this. */
export async function spendLink(transaction: Db, link: Link): Promise<void> {
  // The demo's link may open a second browser.
  if (link.kind === "demo") return;
  const spent = await transaction
    .deleteFrom("staff_links")
    // Every start of a new server prints a set-up link, and the first one used ends them all.
    .where((row) => (link.kind === "setup" ? row("kind", "=", "setup") : row("id", "=", link.id)))
    .returning("id")
    .execute();
  if (!spent.some(({ id }) => id === link.id)) linkExpired();
}

export function linkExpired(): never {
  throw new ApiError("link_expired", t("This link has expired or was already used. Ask for a new one."));
}
