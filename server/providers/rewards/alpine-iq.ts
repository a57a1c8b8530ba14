import * as v from "valibot";
import { FetchFailure, type GuardedFetch } from "../guarded-fetch.ts";
import { type Member, type OutsideRewards, type OutsideWallet, RewardsFailure } from "./outside-rewards.ts";

export const ALPINE_IQ_URL = "https://lab.alpineiq.com";

const WalletAnswer = v.object({
  data: v.object({
    loyaltyPoints: v.nullish(v.number(), 0),
    hidePointsInWallet: v.nullish(v.boolean(), false),
    discountTemplates: v.nullish(
      v.array(
        v.object({
          id: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
          name: v.string(),
          pointsDeduction: v.nullish(v.pipe(v.number(), v.minValue(0)), 0),
          inStoreRedemption: v.nullish(v.boolean(), false),
          redemptionURL: v.nullish(v.string()),
        }),
      ),
      [],
    ),
  }),
});

export function alpineIq(
  fetch: GuardedFetch,
  base: string,
  keys: { uid: string; key: string },
): OutsideRewards {
  async function call(method: "POST" | "PUT", url: URL, body?: object): Promise<Response> {
    const headers = { "X-APIKEY": keys.key, "Content-Type": "application/json" };
    return fetch(url, { method, headers, body: JSON.stringify(body), timeoutMs: 6000 }).catch((error) => {
      throw error instanceof FetchFailure ? new RewardsFailure(`Alpine IQ: ${error.message}`) : error;
    });
  }
  /** The key goes along, so only an address of the service itself will do. */
  const ownAddress = (url: string | null | undefined): string | null =>
    url && URL.canParse(url) && new URL(url).origin === new URL(base).origin ? url : null;

  return {
    async wallet(phone: string): Promise<OutsideWallet | null> {
      // The call also takes an email address, which our code has not proved.
      const answer = await call("POST", new URL("/api/v2/wallet", base), { phone });
      if (answer.status === 404) return null;
      const read = v.safeParse(
        v.pipe(v.string(), v.parseJson(), WalletAnswer),
        await accepted(answer).text(),
      );
      if (!read.success) throw new RewardsFailure("Alpine IQ's answer is not a wallet.");
      const { loyaltyPoints, hidePointsInWallet, discountTemplates } = read.output.data;
      return {
        points: hidePointsInWallet ? null : Math.floor(loyaltyPoints),
        discounts: discountTemplates.map((it) => ({
          id: it.id,
          name: it.name,
          points: Math.ceil(it.pointsDeduction),
          handle: it.inStoreRedemption ? null : ownAddress(it.redemptionURL),
        })),
      };
    },

    async join({ phone, first_name, last_name, email }: Member): Promise<void> {
      const contact = {
        mobilePhone: phone,
        firstName: first_name ?? undefined,
        lastName: last_name ?? undefined,
        email: email ?? undefined,
      };
      accepted(await call("POST", new URL(`/api/v1.1/loyaltyContact/${keys.uid}`, base), contact));
    },

    async redeem(handle: string): Promise<void> {
      accepted(await call("PUT", new URL(handle)));
    },
  };
}

function accepted(answer: Response): Response {
  if (!answer.ok) throw new RewardsFailure(`Alpine IQ answered ${answer.status}.`);
  return answer;
}
