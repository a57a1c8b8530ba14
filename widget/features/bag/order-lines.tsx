import type { ReactElement } from "react";
import type { OrderLine } from "../../../core/contract/cart-shapes.ts";
import { countOfSize } from "../../copy/count-of-size.ts";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";

/** Lines that can no longer be changed here: at checkout and on a receipt. */
export function OrderLines({ lines }: { lines: OrderLine[] }): ReactElement {
  return (
    <ul>
      {lines.map((line) => (
        <li key={`${line.id} ${line.price_id}`} className="line compact">
          <ProductPicture product={line} size="small" eager />
          <div className="line-text">
            <strong>{line.name}</strong>
            <p className="muted">{countOfSize(line.count, line.price_id, line.amount)}</p>
          </div>
          <p className="line-price">
            <Price list={line.item_total} now={line.discounted_total} />
          </p>
        </li>
      ))}
    </ul>
  );
}
