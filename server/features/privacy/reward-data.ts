import * as v from "valibot";
import { LedgerEntry } from "../../../core/contract/rewards.ts";
import { sum } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedWallet } from "../../db/stored/shoppers.ts";
import { requireStore } from "../stores/queries.ts";
import type { PersonalData } from "./personal-data.ts";

/** The ledger and the wallets go with the user's row. Rewards on orders are exported with those orders. */
export const REWARD_DATA: PersonalData = {
  name: "rewards",

  async export(db, { id }): Promise<unknown> {
    const ledger = await db
      .selectFrom("reward_ledger")
      .selectAll()
      .where("user_id", "=", id)
      .orderBy("id")
      .execute();
    const wallets = await db.selectFrom("reward_wallets").selectAll().where("user_id", "=", id).execute();
    const stores = [];
    for (const storeId of new Set([...ledger, ...wallets].map((it) => it.store_id))) {
      const entries = ledger.filter((it) => it.store_id === storeId);
      const wallet = wallets.find((it) => it.store_id === storeId);
      const outside = wallet?.outside ? storedWallet.read(wallet.outside) : null;
      stores.push({
        store: (await requireStore(db, storeId)).name,
        points: sum(entries.map((it) => it.points)),
        entries: v.parse(v.array(LedgerEntry), entries),
        verified_phone: wallet?.phone ?? null,
        outside_wallet: outside && {
          points: outside.points,
          rewards: outside.discounts.map((it) => it.name),
        },
      });
    }
    return stores;
  },

  async erase(db, { id }): Promise<void> {
    const orders = db.selectFrom("reservations").select("id").where("user_id", "=", id);
    const cleared = await db
      .updateTable("redemptions")
      .set({ phone: null })
      .where("reservation_id", "in", orders)
      .returning("status")
      .execute();
    if (cleared.some(({ status }) => status === "due" || status === "sending")) {
      throw new ApiError(
        "conflict",
        t("A reward on your last order is still being redeemed. Please try again later."),
      );
    }
  },
};
