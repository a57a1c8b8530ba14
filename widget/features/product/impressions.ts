import { useStore } from "@nanostores/react";
import { type RefObject, useEffect } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { $ageGateOpen } from "../../state/age-gate.ts";
import { type EcommerceItem, productItem, type Seller, trackEcommerce } from "../../state/ecommerce.ts";

const SEEN_AFTER_MS = 1000;
const SEEN_SHARE = 0.5;
const BATCH_MS = 50;

/** Where a card stands. */
export interface ListPlace {
  list: string;
  index: number;
  /** The query that tells the product's page where to lead back to. */
  from?: string | undefined;
}

const batches = new Map<string, EcommerceItem[]>();

function placedItem(product: ProductSummary, { list, index }: ListPlace): EcommerceItem {
  return { ...productItem(product), item_list_name: list, index };
}

export function trackSelection(product: ProductSummary, place: ListPlace, store: Seller): void {
  trackEcommerce("select_item", store, [placedItem(product, place)], { item_list_name: place.list });
}

/** Cards that were seen together make one event for their list. */
function trackImpression(item: EcommerceItem, list: string, store: Seller): void {
  const items = batches.get(list) ?? [];
  batches.set(list, items);
  if (items.push(item) > 1) return;
  setTimeout(() => {
    batches.delete(list);
    trackEcommerce("view_item_list", store, items, { item_list_name: list });
  }, BATCH_MS);
}

/** Counts a card once, when half of it has been on the shopper's screen for a second. */
export function useImpression(
  card: RefObject<Element | null>,
  product: ProductSummary,
  { list, index }: ListPlace,
  store: Seller,
): void {
  // The second starts afresh when the gate lifts.
  const isGated = useStore($ageGateOpen);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a reloaded product is not a new impression
  useEffect(() => {
    if (!card.current || isGated) return;
    let timer: ReturnType<typeof setInterval> | undefined;
    const stop = (): void => {
      clearInterval(timer);
      observer.disconnect();
    };
    const count = (): void => {
      if (document.hidden) return;
      stop();
      trackImpression(placedItem(product, { list, index }), list, store);
    };
    const observer = new IntersectionObserver(
      (entries) => {
        clearInterval(timer);
        if ((entries.at(-1)?.intersectionRatio ?? 0) >= SEEN_SHARE) timer = setInterval(count, SEEN_AFTER_MS);
      },
      { threshold: SEEN_SHARE },
    );
    observer.observe(card.current);
    return stop;
  }, [product.id, list, isGated]);
}
