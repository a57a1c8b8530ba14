import type { ReactElement } from "react";
import { Link } from "wouter";
import type { MarketProduct } from "../../../core/contract/marketplace.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { t } from "../../../core/words/t.ts";
import { ProductPicture } from "../common/product-picture.tsx";
import { BrandFacts } from "../partners/brand-facts.tsx";

const EAGER_CARDS = 4;

export function ProductTiles({
  products,
  isRow,
  showsThc,
}: {
  products: MarketProduct[];
  isRow?: boolean;
  showsThc?: boolean;
}): ReactElement {
  return (
    <ul className={isRow ? "market-row" : "grid"}>
      {products.map(({ key, product, store_count, lowest_price, currency, has_special }, index) => (
        <li key={key} className="card">
          <div className="card-face market-card">
            <ProductPicture product={product} size="medium" eager={!isRow && index < EAGER_CARDS} />
            {has_special && <span className="badge">{t("Special")}</span>}
            <p className="brand">{product.brand}</p>
            <h3>
              <Link href={`/products/${key}/${encodeURIComponent(product.url_slug)}`}>{product.name}</Link>
            </h3>
            <BrandFacts product={product} showsThc={showsThc} />
            <p className="market-price">
              {lowest_price !== null && (
                <strong>
                  {t("From {amount}", { amount: formatMoney(lowest_price) })}{" "}
                  {currency && <small>{currency}</small>}
                </strong>
              )}
              <span className="muted">
                {t("At {count, plural, one {# store} other {# stores}}", { count: store_count })}
              </span>
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
