import type { HandlerResponse } from "../../../core/contract/endpoint.ts";
import type { listRewardBalances } from "../../../core/contract/rewards.ts";
import type { Services } from "../../services.ts";
import type { UserRow } from "../accounts/users.ts";
import { requireStore } from "../stores/queries.ts";
import { readHoldings } from "./holdings.ts";
import { latestEntries } from "./ledger.ts";
import { runningProgram } from "./programs.ts";
import { isUnlocked } from "./wallet.ts";

const ENTRIES_SHOWN = 10;

type Balances = HandlerResponse<typeof listRewardBalances>["reward_balances"];

/** It asks no outside service, so an outside balance is the one that the bag last read. */
export async function readBalances(services: Services, user: UserRow): Promise<Balances> {
  const { db } = services;
  const known = await db
    .selectFrom("reward_ledger")
    .select("store_id")
    .where("user_id", "=", user.id)
    .union(db.selectFrom("reward_wallets").select("store_id").where("user_id", "=", user.id))
    .orderBy("store_id")
    .execute();
  const balances: Balances = [];
  for (const { store_id } of known) {
    const store = await requireStore(db, store_id);
    const program = await runningProgram(db, store);
    const holdings = program && (await readHoldings(db, program, user.id));
    if (!holdings) continue;
    // Our ledger is the account's own. An outside wallet belongs to a phone number, which has to be proved.
    const isOurs = program.provider === "built_in";
    balances.push({
      store,
      points_label: store.store_compliance_language_settings.loyalty_point || null,
      points: isOurs || (await isUnlocked(services, program, user)) ? holdings.points : null,
      entries: isOurs ? await latestEntries(db, { store_id, user_id: user.id }, ENTRIES_SHOWN) : [],
    });
  }
  return balances;
}
