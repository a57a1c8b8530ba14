import type { PublicStore } from "../../../core/contract/stores.ts";
import { useQuery } from "../../api/use-query.ts";
import { profile, useShop } from "../../state/page.ts";

/** The store's switch for this mode. The server has already left out ratings that no mode may show. */
export function isReviewSwitchOn(store: PublicStore): boolean {
  return profile().reviewSwitch === "force_disable_reviews"
    ? !store.force_disable_reviews
    : store.product_reviews_enabled;
}

/** Undefined until the server has said. */
export function useShowsReviews(): boolean | undefined {
  const store = useShop();
  const { data } = useQuery("GET /stores/:id/menu_categories", { params: { id: store.id } });
  return isReviewSwitchOn(store) && data?.has_reviews;
}
