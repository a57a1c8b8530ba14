import type { ReactElement } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { translated } from "../../../core/words/t.ts";
import { categoryLabel } from "../../copy/labels.ts";
import { potencies } from "../product/facts.tsx";

/** Outside a store, kinds and lineages go by their usual names. */
export const NO_LABELS = { custom_lineage_labels: {}, custom_product_type_labels: {} } as PublicStore;

/** What is true of a product at every store. Potency differs by batch, so only a list sorted by it shows it. */
export function BrandFacts({
  product,
  showsThc,
}: {
  product: ProductSummary;
  showsThc?: boolean;
}): ReactElement {
  const { category, root_subtype, kind, amount } = product;
  return (
    <p className="facts">
      {category && <span className={`lineage ${category}`}>{categoryLabel(NO_LABELS, category)}</span>}
      <span>{translated(root_subtype) ?? categoryLabel(NO_LABELS, kind)}</span>
      {amount && <span>{amount}</span>}
      {showsThc && <span>{potencies(product).find((text) => text.startsWith("THC"))}</span>}
    </p>
  );
}
