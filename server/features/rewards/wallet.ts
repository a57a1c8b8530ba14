import type { CodeChannel, CodeSent } from "../../../core/contract/accounts.ts";
import type { Wallet, WalletReward } from "../../../core/contract/rewards.ts";
import { toDollars } from "../../../core/model/money.ts";
import type { StoreReward } from "../../../core/model/rewards.ts";
import { HOUR } from "../../../core/model/time.ts";
import { byPointsThenName } from "../../../core/rules/rewards.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import type { Services } from "../../services.ts";
import { sendCode, verifyCode } from "../accounts/codes.ts";
import type { UserRow } from "../accounts/users.ts";
import { findWallet, readHoldings } from "./holdings.ts";
import { addEntry } from "./ledger.ts";
import { askOutside, refreshWallet } from "./outside.ts";
import type { StoreProgram } from "./programs.ts";

const UNLOCKED_FOR = HOUR;

function phoneOf({ phone }: UserRow): string {
  if (!phone) throw new ApiError("invalid_account", t("Add a phone number to your profile to use rewards."));
  return phone;
}

function codePurpose({ store_id }: StoreProgram): string {
  return `wallet ${store_id}`;
}

export function sendUnlockCode(
  services: Services,
  program: StoreProgram,
  user: UserRow,
  channel: CodeChannel | undefined,
): Promise<CodeSent> {
  phoneOf(user);
  return sendCode(services, user, {
    purpose: codePurpose(program),
    digits: 4,
    storeId: program.store_id,
    // An outside wallet belongs to a phone number, which mail cannot prove.
    channel: program.provider === "built_in" ? channel : "sms",
  });
}

export async function unlockWallet(
  services: Services,
  program: StoreProgram,
  user: UserRow,
  code: string,
): Promise<void> {
  if (!/^\d{4}$/.test(code.trim()))
    throw new ApiError("code_invalid", t("Code must be {digits} digits", { digits: 4 }));
  const { channel, contact } = await verifyCode(services, user, codePurpose(program), code);
  const fields = { unlocked_until: services.now() + UNLOCKED_FOR, phone: channel === "sms" ? contact : null };
  await services.db
    .insertInto("reward_wallets")
    .values({ store_id: program.store_id, user_id: user.id, ...fields })
    .onConflict((conflict) =>
      conflict.columns(["user_id", "store_id"]).doUpdateSet({ ...fields, outside: null, asked_at: null }),
    )
    .execute();
}

export async function isUnlocked(
  { db, now }: Services,
  program: StoreProgram,
  user: UserRow,
): Promise<boolean> {
  const wallet = await findWallet(db, { store_id: program.store_id, user_id: user.id });
  if (!wallet || wallet.unlocked_until <= now() || !user.phone) return false;
  return program.provider === "built_in" || wallet.phone === user.phone;
}

export async function requireUnlocked(
  services: Services,
  program: StoreProgram,
  user: UserRow,
): Promise<void> {
  if (await isUnlocked(services, program, user)) return;
  throw new ApiError("wallet_locked", t("Please unlock your rewards first."));
}

export async function joinProgram(services: Services, program: StoreProgram, user: UserRow): Promise<void> {
  const phone = phoneOf(user);
  const { provider, store_id, joining_points: points } = program;
  if (provider === "built_in") {
    return addEntry(services.db, {
      store_id,
      user_id: user.id,
      kind: "joined",
      points,
      created_at: services.now(),
    });
  }
  // The service texts the number, so it must be the shopper's own.
  await requireUnlocked(services, program, user);
  await askOutside(services, program, t("We could not sign you up. Please try again."), (service) =>
    service.join({ ...user, phone }),
  );
}

export async function presentWallet(
  services: Services,
  program: StoreProgram,
  user: UserRow,
): Promise<{ crm_integration: Wallet; integration_type: Wallet["integration_type"] }> {
  const isOpen = await isUnlocked(services, program, user);
  if (isOpen) await refreshWallet(services, program, user.id);
  const holdings = await readHoldings(services.db, program, user.id);
  const shown = isOpen ? holdings : null;
  const rewards = (shown?.rewards ?? []).toSorted(byPointsThenName).map((it) => presentReward(it, program));
  const isOurs = program.provider === "built_in";
  const integration_type = isOurs && !services.sms ? "email" : "phone";
  const crm_integration: Wallet = {
    crm_provider: program.provider,
    signed_up: isOurs || isOpen ? holdings !== null : null,
    wallet_state: isOpen ? "unlocked" : "locked",
    points: shown?.points ?? null,
    automatic_redemption: true,
    max_redemption_count: program.max_redemption_count,
    integration_type,
    points_per_dollar: isOurs ? program.points_per_dollar : null,
    joining_points: isOurs ? program.joining_points : null,
    jane_redeemable_rewards: rewards.filter((it) => it.reward.type !== "in_store"),
    store_redeemable_rewards: rewards.filter((it) => it.reward.type === "in_store"),
  };
  return { crm_integration, integration_type };
}

function presentReward(reward: StoreReward, { provider }: StoreProgram): WalletReward {
  const { id, name, point_value, max_count, type } = reward;
  const amounts = {
    dollar_amount: toDollars(reward.dollar_amount ?? 0),
    percent: reward.percent ?? 0,
    in_store: 0,
  };
  return {
    crm_reward_id: id,
    crm_provider: provider,
    reward_name: name,
    point_value,
    max_count,
    reward: { type, amount: amounts[type] },
  };
}
