import { ok } from "./api-client.ts";
import { openShop } from "./shop.ts";
import { lastCode, signUp } from "./shopper.ts";
import { keptMail, signIn } from "./staff.ts";

export const WALLET = "/stores/1/crm_integration";
export const PROGRAM = "/staff/stores/1/rewards";

/** As staff send it, so in dollars. */
export const FIVE_OFF = {
  id: "five",
  name: "$5 off",
  point_value: 100,
  type: "dollar_amount",
  dollar_amount: 5,
};

export const aProgram = (settings) => ({
  crm_provider: "built_in",
  joining_points: 150,
  rewards: [FIVE_OFF],
  ...settings,
});

/** A shop with a program, its `owner`, and the `box` that codes arrive in. */
export async function openRewardsShop({ program, channel = "mailer", ...options } = {}) {
  const box = keptMail();
  const shop = await openShop({ [channel]: box, ...options });
  const owner = await signIn(shop);
  const setProgram = (changes) => owner.put(PROGRAM, { program: aProgram({ ...program, ...changes }) });
  ok(await setProgram());
  const move = (order, status) =>
    owner.put(`/staff/stores/1/orders/${order.id}/status`, { status, reason: "Sold out" });
  const complete = async (order) => {
    for (const status of ["preparing", "ready_for_pickup", "completed"]) ok(await move(order, status));
  };
  return { ...shop, box, owner, setProgram, move, complete };
}

export async function unlock(shop, shopper) {
  ok(await shopper.post("/carts/initiate_crm_auth", { cart_uuid: (await shopper.fillBag(1)).uuid }));
  return shopper.get(`${WALLET}?auth_code=${await lastCode(shop, shop.box)}`);
}

/** A shopper who has joined the built-in program and unlocked their wallet. */
export async function aMember(shop, details) {
  const shopper = await signUp(shop, details);
  ok(await shopper.post(WALLET));
  ok(await unlock(shop, shopper));
  return shopper;
}

export const walletOf = async (shopper) => (await shopper.read(WALLET)).crm_integration;

export const redeem = (shopper, cart, crm_reward_id = "five", more = {}) =>
  shopper.post("/carts/apply_crm_redemption", { cart_uuid: cart.uuid, crm_reward_id, ...more });

export const bagWithReward = async (shopper, ...lines) =>
  ok(await redeem(shopper, await shopper.fillBag(...lines))).cart;
