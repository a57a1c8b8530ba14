import type { ReactElement } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { categoryLabel } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";

const MAX_CUSTOM_BADGE = 7;

export function badgeText(product: ProductSummary): string | null {
  if (product.special_id === null) return null;
  const custom = [...(product.special_custom_badge ?? "")];
  if (custom.length > MAX_CUSTOM_BADGE) return `${custom.slice(0, MAX_CUSTOM_BADGE).join("")}…`;
  return custom.join("") || product.special_amount || "SALE";
}

export function percentText(percent: number): string {
  return `${Number(percent.toFixed(percent < 1 ? 2 : 1))}%`;
}

function potencies({ dosage, percent_thc, percent_cbd }: ProductSummary): string[] {
  const thc = dosage ? `${dosage} mg` : percent_thc && percentText(percent_thc);
  // A trace of CBD is noise on a card.
  const cbd = percent_cbd !== null && percent_cbd >= 1 && percentText(percent_cbd);
  return [thc && `THC ${thc}`, cbd && `CBD ${cbd}`].filter((text) => typeof text === "string");
}

export function Badge({ product }: { product: ProductSummary }): ReactElement | null {
  const text = badgeText(product);
  return text ? <span className="badge">{text}</span> : null;
}

/** Lineage and potency. */
export function Facts({ product }: { product: ProductSummary }): ReactElement {
  const store = useShop();
  return (
    <p className="facts">
      {product.category && (
        <span className={`lineage ${product.category}`}>{categoryLabel(store, product.category)}</span>
      )}
      {potencies(product).map((text) => (
        <span key={text}>{text}</span>
      ))}
    </p>
  );
}
