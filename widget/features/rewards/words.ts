import type { PublicStore } from "../../../core/contract/stores.ts";
import { storeWord } from "../../copy/labels.ts";

export function rewardsWord(store: PublicStore): string {
  return storeWord(store, "store_reward", "rewards").toLowerCase();
}

export function pointsLabel(points: number, store?: PublicStore): string {
  return pointsIn(store?.store_compliance_language_settings.loyalty_point, points);
}

/** `word` is the store's own for points, if it has one. */
export function pointsIn(word: string | null | undefined, points: number): string {
  return `${points.toLocaleString("en-US")} ${word || (points === 1 ? "pt" : "pts")}`;
}
