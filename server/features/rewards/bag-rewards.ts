import type { Selectable } from "kysely";
import type * as v from "valibot";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import type { Cents } from "../../../core/model/money.ts";
import type { Store } from "../../../core/model/store.ts";
import { priceCart } from "../../../core/pricing/price-cart.ts";
import type { PricedCart, PricingInput } from "../../../core/pricing/types.ts";
import { REWARD_REFUSALS, rewardAmount, whyNotRedeemable } from "../../../core/rules/rewards.ts";
import { t } from "../../../core/words/t.ts";
import type { CartRow, Db, Tables } from "../../db/tables.ts";
import { readHoldings } from "./holdings.ts";
import { runningProgram, type StoreProgram } from "./programs.ts";

export type Redemption = Selectable<Tables["redemptions"]>;

export const notOffered = (): string => t("This reward is no longer available.");

export interface BagRewards {
  program: StoreProgram | null;
  applied: (Redemption & { amount: Cents })[];
  /** Those that stopped fitting, until the shopper has been told. */
  removed: (Redemption & { why: string })[];
}

/** Prices a bag with as many of its rewards as still hold, earliest first. */
export async function priceWithRewards(
  db: Db,
  cart: CartRow,
  input: PricingInput,
): Promise<{ priced: PricedCart; rewards: BagRewards }> {
  const program = await runningProgram(db, input.store);
  const rewards: BagRewards = { program, applied: [], removed: [] };
  const rows = cart.user_id === null ? [] : await redemptionsIn(db, cart.id);
  if (cart.user_id === null || rows.length === 0) return { priced: priceCart(input), rewards };

  const holdings = program && (await readHoldings(db, program, cart.user_id));
  const subtotal = subtotalBesideRewards(input);
  const bag = {
    points: holdings?.points ?? 0,
    subtotal,
    applied: rewards.applied,
    maxRedemptions: program?.max_redemption_count ?? null,
  };
  for (const row of rows) {
    // A shopper never pays other points than those that they agreed to.
    const reward =
      row.status === "applied" &&
      row.provider === program?.provider &&
      holdings?.rewards.find((it) => it.id === row.crm_reward_id && it.point_value === row.point_value);
    const refusal = reward && whyNotRedeemable(reward, bag);
    if (!reward || refusal) {
      rewards.removed.push({ ...row, why: refusal ? REWARD_REFUSALS[refusal] : notOffered() });
    } else {
      const amount = rewardAmount(reward, subtotal);
      rewards.applied.push({ ...row, reward_name: reward.name, amount, phone: holdings?.phone ?? null });
    }
  }
  return { priced: priceCart({ ...input, rewards: rewards.applied }), rewards };
}

/** Any reward at all decides which specials stay, and so the subtotal that each must fit in. */
export function subtotalBesideRewards(input: PricingInput): Cents {
  return priceCart({ ...input, rewards: [{ id: 0, amount: 0 }] }).totals.discountedSubtotal;
}

function redemptionsIn(db: Db, cartId: number): Promise<Redemption[]> {
  return db.selectFrom("redemptions").selectAll().where("cart_id", "=", cartId).orderBy("id").execute();
}

/** Keeps removed rewards from coming back unasked, and forgets them once the shopper knows. */
export async function noteRemovals(
  transaction: Db,
  rewards: BagRewards,
  isKnown: boolean,
): Promise<BagRewards> {
  const ids = rewards.removed.map((it) => it.id);
  if (ids.length === 0) return rewards;
  if (isKnown) await transaction.deleteFrom("redemptions").where("id", "in", ids).execute();
  else
    await transaction.updateTable("redemptions").set({ status: "removed" }).where("id", "in", ids).execute();
  return isKnown ? { ...rewards, removed: [] } : rewards;
}

export function presentRewards({
  store,
  rewards,
}: {
  store: Store;
  rewards: BagRewards;
}): Pick<
  v.InferInput<typeof Cart>,
  (`${string}crm_${string}` & keyof Cart) | "loyalty_points_stacking_enabled"
> {
  return {
    crm_provider: rewards.program?.provider ?? null,
    crm_redemptions: rewards.applied,
    removed_crm_redemptions: rewards.removed,
    loyalty_points_stacking_enabled: store.in_stacking_beta,
  };
}
