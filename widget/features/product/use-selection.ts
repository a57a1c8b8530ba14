import { useRef, useState } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { defaultWeight } from "../../../core/rules/quantity.ts";
import { formatMeasure } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { canShopAt, useShop } from "../../state/page.ts";
import { leftInJar } from "./jar.ts";
import type { LimitRules } from "./use-allowance.ts";
import { useAllowance } from "./use-allowance.ts";
import { useLinesOf } from "./use-lines.ts";

const DEBOUNCE_MS = 500;

/** The weight and count that a shopper is choosing for one product. */
export interface Selection {
  weight: Weight | null;
  count: number;
  min: number;
  max: number;
  /** Weights of which not even one fits within the legal limits, or in what the bag leaves of the jar. */
  tooHeavy: Weight[];
  /** Which limit is holding a weight or the count back. */
  limitNote: string | null;
  /** What the primary button says. */
  label: string;
  /** Its button puts something new in the bag. */
  isAdding: boolean;
  canSubmit: boolean;
  isSaving: boolean;
  chooseWeight: (weight: Weight) => void;
  chooseCount: (count: number) => void;
  /** Null when there was nothing to send. Otherwise resolves to whether the bag changed. */
  submit: () => Promise<boolean> | null;
}

function buttonLabel(canShop: boolean, weight: Weight | null, count: number, inBag: number): string {
  if (!canShop) return MESSAGES.shoppingDisabled;
  if (!weight) return t("Select a weight");
  if (inBag === 0) return t("Confirm");
  return count === 0 ? t("Remove") : t("Update");
}

export function useSelection(product: ProductSummary, asked?: Weight, limitRules?: LimitRules): Selection {
  const store = useShop();
  const canShop = canShopAt(store);
  const legal = useAllowance(store, product.id, limitRules);
  const lines = useLinesOf(product);
  const [chosen, setChosen] = useState<{ weight?: Weight; count?: number }>({});
  const [isSaving, setSaving] = useState(false);
  const submittedAt = useRef(0);

  const allowance = (it: Weight): ReturnType<typeof legal> => {
    const [limit, most] = [legal(it), leftInJar(product, it, lines)];
    return most < limit.most
      ? {
          ...limit,
          most,
          reason: t("Only {grams} g left in all.", { grams: formatMeasure(product.jar?.grams ?? 0) }),
        }
      : limit;
  };
  const tooHeavy = product.available_weights.filter((it) => allowance(it).most === 0);
  const available = product.available_weights.filter((it) => !tooHeavy.includes(it));
  const weight =
    [chosen.weight, ...lines.map((line) => line.weight), asked].find((it) => it && available.includes(it)) ??
    defaultWeight(product.kind, available);
  const inBag = lines.find((line) => line.weight === weight)?.count ?? 0;
  const min = inBag > 0 ? 0 : 1;
  const max = weight ? Math.min(product[`max_cart_quantity_${weight}`] || 1, allowance(weight).most) : 1;
  const count = Math.max(min, Math.min(chosen.count ?? (inBag || 1), max));
  const canSubmit = canShop && weight !== null && count !== inBag;
  const limited = weight && count >= allowance(weight).most ? weight : tooHeavy[0];

  return {
    tooHeavy,
    limitNote: limited ? allowance(limited).reason : null,
    weight,
    count,
    min,
    max,
    label:
      canShop && available.length === 0 ? t("Limit reached") : buttonLabel(canShop, weight, count, inBag),
    isAdding: canSubmit && inBag === 0,
    canSubmit,
    isSaving,
    chooseWeight: (next) => setChosen({ weight: next }),
    chooseCount: (next) => setChosen({ ...chosen, count: next }),
    submit(): Promise<boolean> | null {
      if (!canSubmit || Date.now() - submittedAt.current < DEBOUNCE_MS) return null;
      submittedAt.current = Date.now();
      setSaving(true);
      setChosen({ weight });
      const change = { storeId: product.store_id, productId: product.id, weight, count };
      return changeLine(change).finally(() => setSaving(false));
    },
  };
}
