import type { ReactElement } from "react";
import type { Weight } from "../../../core/model/weights.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { sizeLabel } from "../../copy/labels.ts";
import type { LineChange } from "../../state/bag-counts.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { leftInJar } from "../product/jar.ts";
import { useLinesOf } from "../product/use-lines.ts";

/** Moves a line to another weight of its product. */
export function WeightSelect({ line }: { line: LineChange }): ReactElement | null {
  const { storeId: store_id, productId: id } = line;
  const product = useQuery("GET /products/:id", { params: { id }, query: { store_id } }).data?.product;
  const others = useLinesOf({ id, store_id }).filter(({ weight }) => weight !== line.weight);
  const isFree = (weight: Weight): boolean =>
    !others.some((it) => it.weight === weight) &&
    product !== undefined &&
    leftInJar(product, weight, others) > 0;
  const weights = product?.available_weights.filter((it) => it === line.weight || isFree(it)) ?? [];
  if (!product || weights.length < 2) return null;

  // One change, so that a purchase limit never counts both weights.
  const move = (weight: Weight): Promise<boolean> => {
    const count = Math.min(
      line.count,
      product[`max_cart_quantity_${weight}`] ?? 1,
      leftInJar(product, weight, others),
    );
    return changeLine({ ...line, weight, count, replaces: line.weight });
  };
  return (
    <select
      aria-label={t("Weight of {product}", { product: product.name })}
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
