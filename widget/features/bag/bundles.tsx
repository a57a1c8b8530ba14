import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { calmTitle } from "../../copy/calm-title.ts";
import { profile } from "../../state/page.ts";
import { inStore, PATHS } from "../../state/paths.ts";
import { Suggestion } from "./suggestion.tsx";

type Bundle = Cart["bundle_possibilities"][number];

/** More than this many are a list to browse, and no longer an offer to take. */
const MOST_ENTICEMENTS = 3;

function progress({ status, items_needed: needed }: Bundle): string {
  if (status === "applied") return t("Congratulations! Your bundle is applied.");
  if (status === "qualified") return t("You’ve unlocked a deal. Add an eligible product to get it.");
  return t(
    "Add {needed, plural, one {# more qualifying item} other {# more qualifying items}} to unlock this deal.",
    { needed },
  );
}

export function Bundles({ cart }: { cart: Cart }): ReactElement[] {
  return cart.bundle_possibilities.map((bundle) => {
    const { special_id, status, discountable_product_ids: ids } = bundle;
    const isUnlocked = status === "qualified";
    const search = `special_id=${special_id}&bundle_part=${isUnlocked ? "dependent" : "independent"}`;
    return (
      <div key={special_id} className="callout bundle">
        <strong>{calmTitle(bundle.title)}</strong>
        <p>{progress(bundle)}</p>
        {isUnlocked && ids.length > 0 && ids.length <= MOST_ENTICEMENTS && (
          <ul className="suggested">
            {ids.map((id) => (
              <Enticement key={id} id={id} storeId={cart.store.id} />
            ))}
          </ul>
        )}
        {status !== "applied" && profile().hasMenu && (
          <Link className="text-link" href={inStore(`${PATHS.allProducts}?${search}`, cart.store.id)}>
            {isUnlocked ? t("View eligible products") : t("View qualifying products")}
          </Link>
        )}
      </div>
    );
  });
}

function Enticement({ id, storeId }: { id: number; storeId: number }): ReactElement | null {
  const { data } = useQuery("GET /products/:id", { params: { id }, query: { store_id: storeId } });
  return data ? <Suggestion product={data.product} /> : null;
}
