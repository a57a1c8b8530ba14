import type { ReactElement } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { formatMoney } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { LOW_STOCK_THRESHOLD } from "../../../core/rules/quantity.ts";
import { t } from "../../../core/words/t.ts";
import { sizeLabel } from "../../copy/labels.ts";
import { Choices } from "../../ui/choices.tsx";
import { Stepper } from "../../ui/stepper.tsx";
import type { Selection } from "./use-selection.ts";

interface SelectionFormProps {
  product: ProductSummary;
  selection: Selection;
  /** Called at once. `saved` resolves to whether the server took the change. */
  onSubmit: (saved: Promise<boolean>) => void;
}

export function weightLabel(product: ProductSummary, weight: Weight): string {
  return sizeLabel(weight, product.amount);
}

/** Weight, count and the one button that puts them in the bag. Cards and the product page share it. */
export function SelectionForm({ product, selection, onSubmit }: SelectionFormProps): ReactElement {
  const { weight, count, min, max } = selection;
  const stock = weight && product[`inventory_${weight}`];
  const options = product.available_weights.map((value) => {
    const price = product[`discounted_price_${value}`] ?? product[`price_${value}`];
    const label = (
      <>
        {weightLabel(product, value)} {price !== undefined && <small>{formatMoney(price)}</small>}
      </>
    );
    return { value, label, disabled: selection.tooHeavy.includes(value) };
  });

  return (
    <div className="selection">
      <Choices
        legend={weight === "each" ? t("Size") : t("Weight")}
        options={options}
        value={weight}
        onChange={selection.chooseWeight}
      />
      {typeof stock === "number" && stock < LOW_STOCK_THRESHOLD && (
        <p className="low-stock">{t("Only {most} left", { most: stock })}</p>
      )}
      {selection.limitNote && <p className="limit-note">{selection.limitNote}</p>}
      <div className="selection-actions">
        <Stepper label={t("Quantity")} value={count} min={min} max={max} onChange={selection.chooseCount} />
        <button
          type="button"
          className="button primary"
          aria-disabled={!selection.canSubmit}
          aria-busy={selection.isSaving}
          onClick={() => {
            const saved = selection.submit();
            if (saved) onSubmit(saved);
          }}
        >
          {selection.label}
        </button>
      </div>
    </div>
  );
}
