import { memo, type ReactElement } from "react";
import type { MenuRow } from "../../../core/contract/products.ts";
import { t } from "../../../core/words/t.ts";
import { type Category, categoryLabel, saleLabel } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { Carousel } from "../common/carousel.tsx";
import { Card, CardSkeletons } from "../product/card.tsx";
import { rowPath } from "./menu-paths.ts";

const EAGER_CARDS = 3;

/** Memoised, so that opening a dialog does not redraw every card behind it. */
export const Row = memo(function Row({ row, place }: { row: MenuRow; place: number }): ReactElement {
  const store = useShop();
  // The tab is called Specials, but here that would be taken for the row of offers.
  const label =
    row.title ??
    (row.category === "sale" ? saleLabel(store) : categoryLabel(store, row.category as Category));
  return (
    <Carousel
      isFar={place > 1}
      id={row.category}
      label={label}
      all={{ href: rowPath(row), total: row.total }}
    >
      {row.products.map((product, index) => (
        <Card
          key={product.id}
          product={product}
          place={{ list: label, index }}
          filters={{ maxPrice: row.max_price ?? Infinity }}
          eager={place === 0 && index < EAGER_CARDS}
        />
      ))}
    </Carousel>
  );
});

export function RowSkeleton(): ReactElement {
  return (
    <div className="row" role="status" aria-label={t("Loading")}>
      <div className="row-head" />
      <ul className="track">
        <CardSkeletons count={6} />
      </ul>
    </div>
  );
}
