import type { ReactElement } from "react";
import { Link } from "wouter";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { SPECIAL_PROFILES } from "../../../core/model/special-types.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { useQuery } from "../../api/use-query.ts";
import { profile } from "../../state/page.ts";
import { specialPath } from "../../state/paths.ts";
import { Icon } from "../../ui/icon.tsx";
import { SpecialTitle } from "../common/special-title.tsx";
import { OnlyFor } from "./facts.tsx";

/** The special behind this weight's price, and the deals on several items that the product counts towards. */
export function ProductSpecials({
  product,
  weight,
}: {
  product: MenuProduct;
  weight: Weight;
}): ReactElement | null {
  const ids = product.applicable_special_ids;
  const { data } = useQuery(
    "GET /stores/:id/specials",
    { params: { id: product.store_id }, query: { product_id: product.id } },
    { skip: ids.length === 0 },
  );
  const specials = (data?.specials ?? []).filter(({ id, special_type }) =>
    SPECIAL_PROFILES[special_type].lowersMenuPrice
      ? id === product[`special_price_${weight}`]?.special_id
      : ids.includes(id),
  );
  if (specials.length === 0) return null;
  return (
    <ul className="product-offers">
      {specials.map((special) => (
        <li key={special.id}>
          {profile().hasMenuTools ? (
            <Link href={specialPath(special)}>
              <SpecialTitle title={special.title} />
              <Icon name="forward" />
            </Link>
          ) : (
            <SpecialTitle title={special.title} />
          )}
          <OnlyFor modes={special.reservation_modes} />
        </li>
      ))}
    </ul>
  );
}
