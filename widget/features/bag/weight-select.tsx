import type { ReactElement } from "react";
import type { Weight } from "../../../core/model/weights.ts";
import { useQuery } from "../../api/use-query.ts";
import { sizeLabel } from "../../copy/labels.ts";
import type { LineChange } from "../../state/bag-counts.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { useLinesOf } from "../product/use-lines.ts";

/** Moves a line to another weight of its product. */
export function WeightSelect({ line }: { line: LineChange }): ReactElement | null {
  const { storeId: store_id, productId: id } = line;
  const product = useQuery("GET /products/:id", { params: { id }, query: { store_id } }).data?.product;
  const taken = useLinesOf({ id, store_id }).map(({ weight }) => weight);
  const weights = product?.available_weights.filter((it) => it === line.weight || !taken.includes(it)) ?? [];
  if (!product || weights.length < 2) return null;

  // One change, so that a purchase limit never counts both weights.
  const move = (weight: Weight): Promise<boolean> => {
    const count = Math.min(line.count, product[`max_cart_quantity_${weight}`] ?? 1);
    return changeLine({ ...line, weight, count, replaces: line.weight });
  };
  return (
    <select
      aria-label={`Weight of ${product.name}`}
      value={line.weight}
      onChange={(event) => move(event.currentTarget.value as Weight)}
    >
      {weights.map((weight) => (
        <option key={weight} value={weight}>
          {sizeLabel(weight, product.amount)}
        </option>
      ))}
    </select>
  );
}
