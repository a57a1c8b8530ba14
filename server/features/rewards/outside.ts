import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedWallet } from "../../db/stored/shoppers.ts";
import type { CartRow } from "../../db/tables.ts";
import { alpineIq } from "../../providers/rewards/alpine-iq.ts";
import { type OutsideRewards, RewardsFailure } from "../../providers/rewards/outside-rewards.ts";
import type { Services } from "../../services.ts";
import { requireStore } from "../stores/queries.ts";
import { findWallet } from "./holdings.ts";
import { runningProgram, type StoreProgram } from "./programs.ts";

const lookupFailed = (): string => t("Unable to get your store reward points");

export function outsideService(
  { guardedFetch, alpineIqUrl }: Services,
  program: StoreProgram | null,
): OutsideRewards {
  const { alpineiq_uid: uid, alpineiq_key: key } = program ?? {};
  if (!uid || !key) throw new RewardsFailure("The store has no Alpine IQ key.");
  return alpineIq(guardedFetch, alpineIqUrl, { uid, key });
}

/** For a shopper who is waiting: the cause of a failure goes to the log, and `refusal` to them. */
export async function askOutside<T>(
  services: Services,
  program: StoreProgram,
  refusal: string,
  ask: (service: OutsideRewards) => Promise<T>,
): Promise<T> {
  try {
    return await ask(outsideService(services, program));
  } catch (error) {
    if (!(error instanceof RewardsFailure)) throw error;
    services.log.warn({ store: program.store_id, error: error.message }, "rewards service failed");
    throw new ApiError("rewards_unavailable", refusal);
  }
}

/** Renews our copy of an outside wallet. Call it outside a transaction. */
export async function refreshWallet(
  services: Services,
  program: StoreProgram,
  userId: number,
  refusal: string = lookupFailed(),
): Promise<void> {
  if (program.provider === "built_in") return;
  const key = { store_id: program.store_id, user_id: userId };
  const phone = (await findWallet(services.db, key))?.phone;
  if (!phone) return;
  const asked_at = services.now();
  const wallet = await askOutside(services, program, refusal, (service) => service.wallet(phone));
  await services.db
    .updateTable("reward_wallets")
    .set({ outside: wallet && storedWallet.write(wallet), asked_at })
    .where((row) => row.and({ ...key, phone }))
    .execute();
}

/** The points may have been spent at the counter since the reward went in the bag. */
export async function refreshForCheckout(services: Services, cart: CartRow): Promise<void> {
  const { db } = services;
  if (cart.user_id === null) return;
  const outside = await db
    .selectFrom("redemptions")
    .select("id")
    .where((row) => row.and({ cart_id: cart.id, status: "applied" }))
    .where("provider", "!=", "built_in")
    .executeTakeFirst();
  const program = outside && (await runningProgram(db, await requireStore(db, cart.store_id)));
  const refusal = `${lookupFailed()}. ${t("Please try again, or remove the reward from your bag.")}`;
  if (program) await refreshWallet(services, program, cart.user_id, refusal);
}
