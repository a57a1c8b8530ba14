import { type ReactElement, useRef, useState } from "react";
import { Link } from "wouter";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { t } from "../../../core/words/t.ts";
import { sizeLabel } from "../../copy/labels.ts";
import { MESSAGES } from "../../copy/messages.ts";
import { canShopAt, useShop } from "../../state/page.ts";
import { productPath } from "../../state/paths.ts";
import { Icon } from "../../ui/icon.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { CardPanel, type PanelState } from "./card-panel.tsx";
import { Badge, Facts, OnlyFor } from "./facts.tsx";
import { type ListPlace, trackSelection, useImpression } from "./impressions.ts";
import { askedWeight, shownWeight, type WeightFilters } from "./shown-weight.ts";
import { useCurrentPrices } from "./use-current-prices.ts";
import { useCountOf } from "./use-lines.ts";

interface CardProps {
  product: ProductSummary;
  place: ListPlace;
  eager?: boolean;
  filters?: WeightFilters;
}

export function cardPath(product: ProductSummary, { from }: ListPlace, asked?: Weight): string {
  const query = [from, asked && `weight=${asked}`].filter(Boolean).join("&");
  return productPath(product) + (query && `?${query}`);
}

export function Card({ product, place, eager = false, filters }: CardProps): ReactElement {
  const store = useShop();
  const card = useRef<HTMLLIElement>(null);
  const action = useRef<HTMLButtonElement>(null);
  const [panel, setPanel] = useState<PanelState | null>(null);
  const inBag = useCountOf(product);
  useCurrentPrices(product);
  useImpression(card, product, place, store);

  const weights = product.available_weights;
  const weight = shownWeight(product, filters);
  const asked = askedWeight(product, filters);
  // A special may cover only some weights, and its badge must not sit beside another's price.
  const isReduced = (it?: Weight): boolean => !!it && product[`discounted_price_${it}`] !== undefined;
  const missesSpecial = weights.some(isReduced) && !isReduced(weight);
  const price = weight && product[`price_${weight}`];
  const canShop = canShopAt(store);
  const invitation = weights.length > 1 ? t("Select weight") : t("Add to bag");

  const changePanel = (next: PanelState | null): void => {
    const hadFocus = card.current?.matches(":focus-within");
    setPanel(next);
    // After the card's face has stopped being inert.
    if (!next && hadFocus) setTimeout(() => action.current?.focus({ preventScroll: true }));
  };

  return (
    <li className="card" ref={card}>
      <div className="card-face" inert={panel !== null}>
        <ProductPicture product={product} size="medium" eager={eager} />
        <Badge product={missesSpecial ? { ...product, special_id: null } : product} weight={weight} />
        <p className="brand">{product.brand}</p>
        <h3>
          <Link href={cardPath(product, place, asked)} onClick={() => trackSelection(product, place, store)}>
            {product.name}
          </Link>
        </h3>
        <Facts product={product} />
        <p className="card-price">
          {weight && price !== undefined && (
            <>
              <Price list={price} now={product[`discounted_price_${weight}`]} />{" "}
              <span className="muted size">{sizeLabel(weight, product.amount)}</span>
              {!missesSpecial && <OnlyFor modes={product.special_reservation_modes} />}
            </>
          )}
        </p>
        <button
          ref={action}
          type="button"
          className={inBag > 0 ? "button soft" : "button"}
          disabled={!canShop}
          onClick={() => setPanel("edit")}
        >
          {inBag > 0 && <Icon name="check" />}
          {!canShop
            ? MESSAGES.shoppingDisabled
            : inBag > 0
              ? t("{count} in bag", { count: inBag })
              : invitation}
          <span className="unseen">: {product.name}</span>
        </button>
      </div>
      {panel && <CardPanel product={product} asked={asked} state={panel} onChange={changePanel} />}
    </li>
  );
}

export function CardSkeletons({ count }: { count: number }): ReactElement[] {
  return [...Array(count).keys()].map((key) => <li key={key} className="card skeleton" aria-hidden="true" />);
}
