import { reviewsAreOn } from "../../../core/rules/review-switch.ts";
import { useQuery } from "../../api/use-query.ts";
import { profile, useShop } from "../../state/page.ts";

/** Undefined until the server has said. */
export function useShowsReviews(): boolean | undefined {
  const store = useShop();
  const { data } = useQuery("GET /stores/:id/menu_categories", { params: { id: store.id } });
  return reviewsAreOn(store, profile()) && data?.has_reviews;
}
