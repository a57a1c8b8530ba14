import type { Selectable } from "kysely";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Db, Tables } from "../../db/tables.ts";
import { hashToken } from "../auth/tokens.ts";

export type KioskRow = Selectable<Tables["kiosks"]>;

export function findKiosk(db: Db, token: string): Promise<KioskRow | undefined> {
  return db.selectFrom("kiosks").selectAll().where("token_hash", "=", hashToken(token)).executeTakeFirst();
}

export function notAKiosk(): never {
  throw new ApiError(
    "kiosk_unknown",
    t("This device is not set up as a kiosk. Please ask a member of staff."),
  );
}

/** Null for a call without a token. One whose token was revoked is refused, never served as a guest's. */
export async function admitKiosk(db: Db, token: string | undefined): Promise<KioskRow | null> {
  return token === undefined ? null : ((await findKiosk(db, token)) ?? notAKiosk());
}

/** A kiosk's bag is ordered at that kiosk or not at all, whoever has learnt its id. */
export async function checkBagIsAtItsKiosk(db: Db, uuid: string, kiosk: KioskRow | null): Promise<void> {
  const cart = await db.selectFrom("carts").select("kiosk_id").where("uuid", "=", uuid).executeTakeFirst();
  if (cart?.kiosk_id && cart.kiosk_id !== kiosk?.id) notAKiosk();
}

/** Their lines and uploads go with them. */
export async function deleteBagsOf(db: Db, kioskId: number): Promise<void> {
  await db.deleteFrom("carts").where("kiosk_id", "=", kioskId).where("status", "=", "pending").execute();
}
