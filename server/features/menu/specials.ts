import type * as v from "valibot";
import type { PublicSpecial } from "../../../core/contract/specials.ts";
import type { BundlePart, Special } from "../../../core/model/special.ts";
import { profileOf } from "../../../core/model/special-types.ts";
import type { Instant } from "../../../core/model/time.ts";
import { reachesSegments } from "../../../core/pricing/eligibility.ts";
import { specialStatus, wallClock } from "../../../core/pricing/schedule.ts";
import { localized } from "../../../core/words/localized.ts";
import { badgeText } from "./badge.ts";
import type { Menu } from "./catalogs.ts";
import { isEligible, type Listing } from "./listing.ts";

type PresentedSpecial = v.InferInput<typeof PublicSpecial>;

function presentConditions({ bundle, ...others }: Special["conditions"]): PresentedSpecial["conditions"] {
  if (!bundle) return { ...others, bundle };
  const included_product_ids = bundle.dependent.rules.includes.flatMap(({ product_ids }) => product_ids);
  return { ...others, bundle: { ...bundle, dependent: { ...bundle.dependent, included_product_ids } } };
}

/** A special with a code stays out altogether, since shops write the code into the title. */
export function publicSpecials({ store, specials, segmentIds }: Menu, now: Instant): PresentedSpecial[] {
  const clock = wallClock(now, store.time_zone_identifier);
  return (store.hide_prices ? [] : specials)
    .filter((special) => special.promo_code === null && reachesSegments(special, segmentIds))
    .map((special) => ({
      ...localized(special),
      conditions: presentConditions(special.conditions),
      store_id: store.id,
      status: specialStatus(special, clock),
      special_amount: badgeText(special),
    }))
    .filter(({ status }) => status === "today" || status === "upcoming");
}

const covered = new WeakMap<Menu, Map<string, Listing[]>>();

/** The products in stock that a special covers. A bag may link here for one that its code unlocked. */
export function eligibleListings(menu: Menu, specialId: number, part?: BundlePart): Listing[] {
  const special = menu.specials.find(({ id, enabled }) => id === specialId && enabled);
  if (!special) return [];
  const known = covered.get(menu) ?? new Map<string, Listing[]>();
  const key = `${specialId} ${part}`;
  const listings = known.get(key) ?? menu.listings.filter((listing) => isEligible(listing, special, part));
  covered.set(menu, known.set(key, listings));
  return listings;
}

export function discountableProductIds(menu: Menu, bundle: Special): number[] {
  return eligibleListings(menu, bundle.id, "dependent").map(({ product }) => product.id);
}

export function specialsNamedBy(listing: Listing | undefined): Special[] {
  if (!listing?.product.visible) return [];
  const lowering = [...listing.prices.values()].map(({ saving }) => saving?.special);
  return listing.specials.filter((special) =>
    profileOf(special).lowersMenuPrice ? lowering.includes(special) : isEligible(listing, special),
  );
}
