import type { PublicStore } from "../../../core/contract/stores.ts";
import { formatNumber } from "../../../core/words/formats.ts";
import { t, translated } from "../../../core/words/t.ts";
import { storeWord } from "../../copy/labels.ts";

export function rewardsWord(store: PublicStore): string {
  return storeWord(store, "store_reward", t("rewards")).toLowerCase();
}

export function pointsLabel(points: number, store?: PublicStore): string {
  return pointsIn(store?.store_compliance_language_settings.loyalty_point, points);
}

/** `word` is the store's own for points, if it has one. */
export function pointsIn(word: string | null | undefined, points: number): string {
  return word
    ? `${formatNumber(points)} ${translated(word)}`
    : t("{points, plural, one {# pt} other {# pts}}", { points });
}
