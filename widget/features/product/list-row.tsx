import { type ReactElement, useRef, useState } from "react";
import { Link } from "wouter";
import type { MenuProduct } from "../../../core/contract/product-shapes.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { t } from "../../../core/words/t.ts";
import { countOfSize } from "../../copy/count-of-size.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { canShopAt, useShop } from "../../state/page.ts";
import { Icon } from "../../ui/icon.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { cardPath } from "./card.tsx";
import { Badge, Facts, OnlyFor } from "./facts.tsx";
import { type ListPlace, trackSelection, useImpression } from "./impressions.ts";
import { SelectionForm, weightLabel } from "./selection-form.tsx";
import { askedWeight, type WeightFilters } from "./shown-weight.ts";
import { useCurrentPrices } from "./use-current-prices.ts";
import { useLinesOf } from "./use-lines.ts";
import { useSelection } from "./use-selection.ts";

interface ListRowProps {
  product: MenuProduct;
  place: ListPlace;
  eager: boolean;
  filters?: WeightFilters;
}

/** A product in the list view. It has room for every price, and to keep saying what is in the bag. */
export function ListRow({ product, place, eager, filters }: ListRowProps): ReactElement {
  const store = useShop();
  const row = useRef<HTMLLIElement>(null);
  const action = useRef<HTMLButtonElement>(null);
  const [isEditing, setEditing] = useState(false);
  const lines = useLinesOf(product);
  const asked = askedWeight(product, filters);
  useCurrentPrices(product);
  useImpression(row, product, place, store);

  const canShop = canShopAt(store);
  const invitation = product.available_weights.length > 1 ? t("Select weight") : t("Add to bag");
  const close = (): void => {
    setEditing(false);
    action.current?.focus({ preventScroll: true });
  };
  const removeAll = (): void => {
    for (const line of lines) void changeLine({ ...line, count: 0 });
    close();
  };

  return (
    <li className="list-row" ref={row} onKeyDown={({ key }) => key === "Escape" && isEditing && close()}>
      <div className="list-picture">
        <ProductPicture product={product} size="small" eager={eager} />
        <Badge product={product} />
      </div>
      <div className="list-words">
        <p className="brand">{product.brand}</p>
        <h3>
          <Link href={cardPath(product, place, asked)} onClick={() => trackSelection(product, place, store)}>
            {product.name}
          </Link>
        </h3>
        <Facts product={product} />
        <ul className="list-prices">
          {product.available_weights.map((weight) => {
            const price = product[`price_${weight}`];
            return (
              <li key={weight}>
                {price !== undefined && <Price list={price} now={product[`discounted_price_${weight}`]} />}{" "}
                <span className="muted">{weightLabel(product, weight)}</span>
              </li>
            );
          })}
        </ul>
        <OnlyFor modes={product.special_reservation_modes} />
      </div>
      <div className="list-actions">
        {lines.length > 0 && (
          <p className="list-confirmed">
            <Icon name="check" />
            {t("In your bag: {items}", {
              items: lines.map((line) => countOfSize(line.count, line.weight, product.amount)).join(", "),
            })}
          </p>
        )}
        <button
          ref={action}
          type="button"
          className="button"
          disabled={!canShop}
          aria-expanded={isEditing}
          onClick={() => setEditing(!isEditing)}
        >
          {!canShop
            ? MESSAGES.shoppingDisabled
            : isEditing
              ? t("Close")
              : lines.length > 0
                ? t("Edit")
                : invitation}
          <span className="unseen">: {product.name}</span>
        </button>
        {lines.length > 0 && (
          <button type="button" className="button quiet" onClick={removeAll}>
            {t("Remove")}
            <span className="unseen">: {product.name}</span>
          </button>
        )}
      </div>
      {isEditing && <Editor product={product} asked={asked} onDone={close} />}
    </li>
  );
}

interface EditorProps {
  product: MenuProduct;
  asked: Weight | undefined;
  onDone: () => void;
}

function Editor({ product, asked, onDone }: EditorProps): ReactElement {
  return <SelectionForm product={product} selection={useSelection(product, asked)} onSubmit={onDone} />;
}
