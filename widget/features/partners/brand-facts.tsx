import type { ReactElement } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { categoryLabel } from "../../copy/labels.ts";

/** Outside a store, kinds and lineages go by their usual names. */
export const NO_LABELS = { custom_lineage_labels: {}, custom_product_type_labels: {} } as PublicStore;

/** What is true of a product at every store. Potency is not: it differs by batch. */
export function BrandFacts({ product }: { product: ProductSummary }): ReactElement {
  const { category, root_subtype, kind, amount } = product;
  return (
    <p className="facts">
      {category && <span className={`lineage ${category}`}>{categoryLabel(NO_LABELS, category)}</span>}
      <span>{root_subtype ?? categoryLabel(NO_LABELS, kind)}</span>
      {amount && <span>{amount}</span>}
    </p>
  );
}
