import type { Store } from "../../../core/model/store.ts";
import { storedAgreements } from "../../db/stored/orders.ts";
import { giveWay } from "../../give-way.ts";
import type { Services } from "../../services.ts";
import { customersOf } from "../accounts/customers.ts";
import { withdrawalPath } from "../consent/consents.ts";
import { phoneLabel } from "../reservations/order-words.ts";
import { type Cell, csvHeader, csvRows, sheetClock } from "./csv.ts";

const HEADER = [
  "email",
  "phone",
  "first_name",
  "last_name",
  "store",
  "agreed",
  "wording",
  "given_at",
  "withdrawn",
  "withdraw_url",
];
const VERSION_1_WORDING = "Send me promotional emails";
const AT_ONCE = 200;

/** Each person's latest yes to each wording: those that stand, or else those that were withdrawn and not given again. */
export async function* consentExport(
  { db, settings }: Services,
  stores: [Store, ...Store[]],
  wantsWithdrawn: boolean,
): AsyncGenerator<string> {
  yield csvHeader(HEADER);
  const ids = stores.map(({ id }) => id);
  const clock = sheetClock(stores[0].time_zone_identifier);
  const accounts = new Set(
    (await customersOf(db, ids).select("id").where("disabled_at", "is", null).execute()).map(({ id }) => id),
  );
  const seen = new Set<string>();
  for (let before = Number.MAX_SAFE_INTEGER; before > 0; await giveWay()) {
    const consents = await db
      .selectFrom("consents")
      .leftJoin("users", "users.id", "consents.user_id")
      .leftJoin("reservations", "reservations.id", "reservation_id")
      .selectAll("consents")
      .select("agreements")
      .select(["users.email as own_email", "users.first_name as own_first", "users.last_name as own_last"])
      .where((row) => row("consents.store_id", "in", ids).or("consents.store_id", "is", null))
      .where("consents.id", "<", before)
      .orderBy("consents.id", "desc")
      .limit(AT_ONCE)
      .execute();
    before = consents.at(-1)?.id ?? 0;
    const rows = consents.flatMap((consent): Cell[][] => {
      const { store_id, agreements, agreed_at, withdrawn_at, phone } = consent;
      const email = consent.email ?? consent.own_email;
      if (store_id === null && !(email && accounts.has(consent.user_id ?? 0))) return [];
      const wordings = agreements
        ? storedAgreements.read(agreements).flatMap((it) => (it.marketing ? it.label : []))
        : [consent.wording ?? VERSION_1_WORDING];
      return wordings.flatMap((wording) => {
        const key = JSON.stringify([email || phone, store_id, wording]);
        if (seen.has(key) || !seen.add(key) || (withdrawn_at !== null) !== wantsWithdrawn) return [];
        return [
          [
            email,
            phone && phoneLabel(phone),
            consent.first_name ?? consent.own_first,
            consent.last_name ?? consent.own_last,
            stores.find(({ id }) => id === store_id)?.name ?? null,
            agreed_at && clock.format(agreed_at),
            wording,
            store_id === null ? "account" : "checkout",
            withdrawn_at && clock.format(withdrawn_at),
            settings.publicUrl + withdrawalPath(consent.token),
          ],
        ];
      });
    });
    yield csvRows(rows);
  }
}
