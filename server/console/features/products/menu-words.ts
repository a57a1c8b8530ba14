import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";

export type MenuWords = Record<"brands" | "root_subtypes", string[]>;

/** The brands and subcategories in use, for forms to offer. */
export function useMenuWords(): MenuWords {
  const { params } = useShop();
  const { data } = useQuery(
    "GET /staff/stores/:store_id/products",
    { params, query: { per_page: 1 } },
    { once: true },
  );
  return { brands: data?.brands ?? [], root_subtypes: data?.root_subtypes ?? [] };
}
