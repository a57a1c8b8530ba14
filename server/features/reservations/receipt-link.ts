import type { Store } from "../../../core/model/store.ts";
import { addressAt } from "../../../core/rules/menu-home.ts";
import { withLanguage } from "../../../core/words/catalogue.ts";
import type { Db } from "../../db/tables.ts";
import { loadHomes } from "../stores/site-address.ts";

/** Where a message sends the shopper. Null when a host site owns their sign-in and no page of it is known. */
export async function receiptLink(
  db: Db,
  publicUrl: string,
  store: Store,
  uuid: string,
): Promise<string | null> {
  const order = await db
    .selectFrom("reservations")
    .leftJoin("users", "users.id", "reservations.user_id")
    .select(["reservations.id", "user_id", "partner_config_id", "users.external_id"])
    .where("uuid", "=", uuid)
    .executeTakeFirstOrThrow();
  const route = order.user_id === null ? `/reservation_receipt/${uuid}` : `/profile/reservations/${order.id}`;
  const homes = await loadHomes(db, publicUrl);
  const home = order.partner_config_id ? null : homes.ofStore(store);
  // In the fragment, which reaches neither the shop's server nor its logs.
  if (home?.isHost) return `${addressAt({ ...home, under: "" }, "/menu")}#coldframe=${withLanguage(route)}`;
  return order.external_id ? null : withLanguage(homes.siteOf(store.id, order.partner_config_id) + route);
}
