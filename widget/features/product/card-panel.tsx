import { type ReactElement, useEffect, useLayoutEffect, useRef } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { t } from "../../../core/words/t.ts";
import { countOfSize } from "../../copy/count-of-size.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { Icon } from "../../ui/icon.tsx";
import { SelectionForm } from "./selection-form.tsx";
import { linesOf, useLinesOf } from "./use-lines.ts";
import { useSelection } from "./use-selection.ts";

const CONFIRMATION_MS = 2000;

export type PanelState = "edit" | "confirmation";

interface CardPanelProps {
  product: ProductSummary;
  /** A weight that the listing asks for, in place of the usual one. */
  asked: Weight | undefined;
  state: PanelState;
  /** Null turns the card back to the product. */
  onChange: (state: PanelState | null) => void;
}

/** Covers a card while the shopper chooses, and then confirms the choice. */
export function CardPanel({ product, asked, state, onChange }: CardPanelProps): ReactElement {
  const panel = useRef<HTMLElement>(null);
  const selection = useSelection(product, asked);
  const lines = useLinesOf(product);

  const change = useRef(onChange);
  change.current = onChange;
  useLayoutEffect(() => {
    if (state) panel.current?.focus({ preventScroll: true });
  }, [state]);
  useEffect(() => {
    if (state !== "confirmation") return;
    // It waits for a shopper who has tabbed on to Edit or Remove.
    const timer = setInterval(() => {
      if (!panel.current?.querySelector(":focus-visible")) change.current(null);
    }, CONFIRMATION_MS);
    return () => clearInterval(timer);
  }, [state]);

  const isRolledBack = state === "confirmation" && lines.length === 0;
  useEffect(() => {
    if (isRolledBack) change.current(null);
  }, [isRolledBack]);

  const leaveEditing = (): void => {
    // Removing the focused button would lay the page out an extra time.
    panel.current?.focus({ preventScroll: true });
    onChange(linesOf(product).length > 0 ? "confirmation" : null);
  };
  const removeAll = (): void => {
    for (const line of lines) void changeLine({ ...line, count: 0 });
    onChange(null);
  };

  return (
    <section
      ref={panel}
      className={`card-panel ${state}`}
      aria-label={product.name}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && (state === "edit" ? leaveEditing() : onChange(null))}
    >
      {state === "edit" ? (
        <>
          <div className="card-panel-head">
            <strong>{product.name}</strong>
            <button type="button" className="icon-button" aria-label={t("Close")} onClick={leaveEditing}>
              <Icon name="close" />
            </button>
          </div>
          <SelectionForm product={product} selection={selection} onSubmit={leaveEditing} />
        </>
      ) : (
        <>
          <div className="card-confirmed">
            <span className="emblem solid">
              <Icon name="check" />
            </span>
            <strong>{t("In your bag")}</strong>
            {lines.map((line) => (
              <span key={line.weight} className="muted">
                {countOfSize(line.count, line.weight, product.amount)}
              </span>
            ))}
          </div>
          <button type="button" className="button" onClick={() => onChange("edit")}>
            {t("Edit")}
          </button>
          <button type="button" className="button quiet" onClick={removeAll}>
            {t("Remove")}
          </button>
        </>
      )}
    </section>
  );
}
