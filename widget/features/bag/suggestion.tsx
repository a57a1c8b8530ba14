import type { ReactElement } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { defaultWeight } from "../../../core/rules/quantity.ts";
import { t } from "../../../core/words/t.ts";
import { sizeLabel } from "../../copy/labels.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { Icon } from "../../ui/icon.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { useLinesOf } from "../product/use-lines.ts";

/** A product offered inside the bag. One tap adds one of the size shown. */
export function Suggestion({ product }: { product: ProductSummary }): ReactElement | null {
  const lines = useLinesOf(product);
  const weight = defaultWeight(product.kind, product.available_weights) ?? product.available_weights[0];
  const price = weight && product[`price_${weight}`];
  if (!weight || price === undefined) return null;

  const count = (lines.find((line) => line.weight === weight)?.count ?? 0) + 1;
  return (
    <li className="suggestion">
      <ProductPicture product={product} size="small" />
      <div>
        <strong>{product.name}</strong>
        <p>
          <Price list={price} now={product[`discounted_price_${weight}`]} />{" "}
          <span className="muted">{sizeLabel(weight, product.amount)}</span>
        </p>
      </div>
      <button
        type="button"
        className="icon-button"
        aria-label={t("Add {product}", { product: product.name })}
        onClick={() => changeLine({ storeId: product.store_id, productId: product.id, weight, count })}
      >
        <Icon name="plus" />
      </button>
    </li>
  );
}
