import type { ReactElement } from "react";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import { percentText } from "./facts.tsx";

function specifications(product: MenuProduct): [string, string | null][] {
  const percent = (value: number | null): string | null => (value ? percentText(value) : null);
  return [
    ["Type", product.brand_subtype ?? product.root_subtype],
    ["Size", product.available_weights.length === 1 ? product.amount : null],
    ["THC per package", product.dosage ? `${product.dosage} mg` : null],
    ["THC", percent(product.percent_thc)],
    ["THCA", percent(product.percent_thca)],
    ["CBD", percent(product.percent_cbd)],
    ["CBDA", percent(product.percent_cbda)],
    ["Total cannabinoids", percent(product.percent_tac)],
    ["Terpenes", product.terpenes.join(", ")],
    ["Ingredients", product.ingredients.join(", ")],
    ["Allergens", product.allergens.join(", ")],
  ];
}

export function ProductDetails({ product }: { product: MenuProduct }): ReactElement {
  const rows = specifications(product).filter(([, value]) => value);
  return (
    <>
      {(product.description || product.store_notes) && (
        <section className="product-section">
          <h2>About</h2>
          {product.description && <p className="prose">{product.description}</p>}
          {product.store_notes && product.store_notes !== product.description && (
            <p className="prose">{product.store_notes}</p>
          )}
        </section>
      )}
      <Tags title="Effects" tags={product.effects} />
      <Tags title="Flavors" tags={product.flavors} />
      {rows.length > 0 && (
        <section className="product-section">
          <h2>Details</h2>
          <dl className="figures">
            {rows.map(([term, value]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </>
  );
}

function Tags({ title, tags }: { title: string; tags: MenuProduct["effects"] }): ReactElement | null {
  if (tags.length === 0) return null;
  return (
    <section className="product-section">
      <h2>{title}</h2>
      <ul className="tags">
        {tags.map((tag) => (
          <li key={tag.id}>{tag.title}</li>
        ))}
      </ul>
    </section>
  );
}
