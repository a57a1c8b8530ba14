import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Cart, CartProduct } from "../../../core/contract/cart-shapes.ts";
import { modeWord } from "../../../core/rules/mode-settings.ts";
import { t } from "../../../core/words/t.ts";
import { sizeLabel } from "../../copy/labels.ts";
import type { BagProps } from "../../state/bag.ts";
import { $unanswered, isSameLine } from "../../state/bag-counts.ts";
import { changeLine } from "../../state/bag-lines.ts";
import { profile } from "../../state/page.ts";
import { $partnerOptions } from "../../state/partner-options.ts";
import { productPath } from "../../state/paths.ts";
import { allowsAccounts } from "../../state/session.ts";
import { Stepper } from "../../ui/stepper.tsx";
import { Price } from "../common/price.tsx";
import { ProductPicture } from "../common/product-picture.tsx";
import { SpecialTitle } from "../common/special-title.tsx";
import * as limitRules from "../product/limit-room.ts";
import { useAllowance } from "../product/use-allowance.ts";
import { WeightSelect } from "./weight-select.tsx";

export function BagLine({ line, cart, store }: BagProps & { line: CartProduct }): ReactElement | null {
  const saved = { storeId: store.id, productId: line.id, weight: line.price_id, count: line.count };
  const asked = useStore($unanswered).findLast((it) => isSameLine(it, saved));
  const allowance = useAllowance(store, line.id, limitRules)(line.price_id);
  const { disableWeightSelection } = useStore($partnerOptions);
  const count = asked?.count ?? line.count;
  if (count === 0) return null;

  const { hasMenu } = profile();
  // Without a menu there is no product page to choose another weight on.
  const choosesWeight = !hasMenu && !disableWeightSelection && line.price_id !== "each";
  const short = cart.unavailable_products.find(
    (it) => it.product_id === line.id && it.price_id === line.price_id,
  );
  const setCount = (next: number): void => void changeLine({ ...saved, count: next });
  return (
    <li className="line">
      <ProductPicture product={line} size="small" eager />
      <div className="line-text">
        {hasMenu ? <Link href={productPath(line, store.id)}>{line.name}</Link> : <strong>{line.name}</strong>}
        <p className="muted">
          {[line.brand, sizeLabel(line.price_id, line.amount)].filter(Boolean).join(" · ")}
        </p>
        {choosesWeight && <WeightSelect line={saved} />}
        <SpecialTitle title={line.special_title} />
        {allowsAccounts() && <SpecialTitle title={line.brand_discount_title} />}
        {short && <p className="problem">{shortage(short, modeWord(store, cart.reservation_mode))}</p>}
      </div>
      <p className="line-price" aria-busy={asked !== undefined}>
        <Price list={line.item_total} now={line.discounted_total} />
      </p>
      <div className="line-actions">
        <Stepper
          label={t("Quantity of {name}", { name: line.name })}
          value={count}
          min={1}
          max={Math.min(line.max_cart_quantity, allowance.most)}
          onChange={setCount}
        />
        <button type="button" className="button quiet" onClick={() => setCount(0)}>
          {t("Remove")}
          <span className="unseen"> {line.name}</span>
        </button>
      </div>
    </li>
  );
}

function shortage(
  { available_count: most, capped_by_mode }: Cart["unavailable_products"][number],
  mode: string,
): string {
  if (capped_by_mode)
    return most > 0 ? t("At most {most} for {mode}", { most, mode }) : t("Not sold for {mode}", { mode });
  return most > 0 ? t("Only {most} left", { most }) : t("Sold out");
}
