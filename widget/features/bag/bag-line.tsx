import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { CartProduct } from "../../../core/contract/cart-shapes.ts";
import { sizeLabel } from "../../copy/labels.ts";
import { $unanswered } from "../../state/bag-counts.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { productPath } from "../../state/paths.ts";
import { Stepper } from "../../ui/stepper.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { SpecialTitle } from "../common/special-title.tsx";

export function BagLine({ line, storeId }: { line: CartProduct; storeId: number }): ReactElement | null {
  const asked = useStore($unanswered).findLast(
    (it) => it.productId === line.id && it.weight === line.price_id,
  );
  const count = asked?.count ?? line.count;
  if (count === 0) return null;

  const setCount = (next: number): void =>
    void changeLine({ storeId, productId: line.id, weight: line.price_id, count: next });
  return (
    <li className="line">
      <ProductPicture product={line} size="small" eager />
      <div className="line-text">
        <Link href={productPath(line)}>{line.name}</Link>
        <p className="muted">
          {[line.brand, sizeLabel(line.price_id, line.amount)].filter(Boolean).join(" · ")}
        </p>
        <SpecialTitle title={line.special_title} />
      </div>
      <p className="line-price" aria-busy={asked !== undefined}>
        <Price list={line.item_total} now={line.discounted_total} />
      </p>
      <div className="line-actions">
        <Stepper
          label={`Quantity of ${line.name}`}
          value={count}
          min={1}
          max={line.max_cart_quantity}
          onChange={setCount}
        />
        <button type="button" className="button quiet" onClick={() => setCount(0)}>
          Remove<span className="unseen"> {line.name}</span>
        </button>
      </div>
    </li>
  );
}
