import type { PublicStore } from "../../../core/contract/stores.ts";
import { storeWord } from "../../copy/labels.ts";

export function rewardsWord(store: PublicStore): string {
  return storeWord(store, "store_reward", "rewards").toLowerCase();
}

export function pointsLabel(points: number, store?: PublicStore): string {
  const unit = points === 1 ? "pt" : "pts";
  return `${points.toLocaleString("en-US")} ${store ? storeWord(store, "loyalty_point", unit) : unit}`;
}
