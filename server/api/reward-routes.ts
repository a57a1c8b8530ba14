import * as calls from "../../core/contract/rewards.ts";
import { t } from "../../core/words/t.ts";
import { ApiError, notFound } from "../api-error.ts";
import { changeCart } from "../features/carts/change-cart.ts";
import { pending, readCart } from "../features/carts/queries.ts";
import { notOffered } from "../features/rewards/bag-rewards.ts";
import { readBalances } from "../features/rewards/balances.ts";
import { readHoldings } from "../features/rewards/holdings.ts";
import { refreshWallet } from "../features/rewards/outside.ts";
import { requireProgram } from "../features/rewards/programs.ts";
import {
  joinProgram,
  presentWallet,
  requireUnlocked,
  sendUnlockCode,
  unlockWallet,
} from "../features/rewards/wallet.ts";
import { type Route, route } from "./route.ts";

export const rewardRoutes: Route[] = [
  route(calls.getWallet, async ({ shopper, params, query }, services) => {
    const program = await requireProgram(services.db, params.id);
    if (query.auth_code) await unlockWallet(services, program, shopper, query.auth_code);
    return presentWallet(services, program, shopper);
  }),

  route(calls.listRewardBalances, async ({ shopper }, services) => ({
    reward_balances: await readBalances(services, shopper),
  })),

  route(calls.joinRewards, async ({ shopper, params }, services) => {
    const program = await requireProgram(services.db, params.id);
    await joinProgram(services, program, shopper);
    return presentWallet(services, program, shopper);
  }),

  route(calls.sendWalletCode, async ({ shopper, body }, services) => {
    const cart = pending(await readCart(services.db, body.cart_uuid, shopper));
    return sendUnlockCode(services, await requireProgram(services.db, cart.store_id), shopper, body.channel);
  }),

  route(calls.applyReward, async ({ shopper, body }, services) => {
    const { db } = services;
    const { id: cart_id, store_id } = pending(await readCart(db, body.cart_uuid, shopper));
    const program = await requireProgram(db, store_id);
    await requireUnlocked(services, program, shopper);
    await refreshWallet(services, program, shopper.id);
    const holdings = await readHoldings(db, program, shopper.id);
    if (!holdings) throw new ApiError("reward_refused", t("Please join this store's rewards first."));
    const reward = holdings.rewards.find((it) => it.id === body.crm_reward_id);
    if (!reward) throw new ApiError("reward_refused", notOffered());

    const { id: crm_reward_id, name: reward_name, point_value } = reward;
    let added: { id: number };
    const cart = await changeCart(services, shopper, body.cart_uuid, {
      async lines(transaction): Promise<void> {
        added = await transaction
          .insertInto("redemptions")
          .values({
            cart_id,
            provider: program.provider,
            crm_reward_id,
            reward_name,
            point_value,
            status: "applied",
          })
          .returning("id")
          .executeTakeFirstOrThrow();
      },
      check({ rewards }): void {
        const refused = rewards.removed.find((it) => it.id === added.id);
        if (refused) throw new ApiError("reward_refused", refused.why);
      },
    });
    return { cart };
  }),

  route(calls.removeReward, async ({ shopper, body: { id } }, services) => {
    const { uuid } =
      (await services.db
        .selectFrom("redemptions")
        .innerJoin("carts", "carts.id", "cart_id")
        .select("uuid")
        .where("redemptions.id", "=", id)
        .where("user_id", "=", shopper.id)
        .executeTakeFirst()) ?? notFound("Reward");
    const cart = await changeCart(services, shopper, uuid, {
      lines: async (transaction) =>
        void (await transaction.deleteFrom("redemptions").where("id", "=", id).execute()),
    });
    return { cart };
  }),
];
