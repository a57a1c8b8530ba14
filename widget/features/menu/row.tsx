import { type ReactElement, useLayoutEffect, useRef } from "react";
import { Link } from "wouter";
import type { MenuRow } from "../../../core/contract/products.ts";
import { type Category, categoryLabel } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { categoryPath } from "../../state/paths.ts";
import { Icon } from "../../ui/icon.tsx";
import { Card, CardSkeletons } from "../product/card.tsx";

const EAGER_CARDS = 3;

/** How far each row was swiped, so that Back finds the card where it was. */
const swiped = new Map<string, number>();

export function Row({ row, isFirst }: { row: MenuRow; isFirst: boolean }): ReactElement {
  const store = useShop();
  const label = row.title ?? categoryLabel(store, row.category as Category);
  const track = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const left = swiped.get(row.category);
    if (left) track.current?.scrollTo({ left });
  }, [row.category]);

  const arrow = (name: "back" | "forward", direction: number): ReactElement => (
    <button
      type="button"
      className="icon-button row-arrow"
      aria-label={`${direction < 0 ? "Previous" : "Next"} in ${label}`}
      onClick={() =>
        track.current?.scrollBy({ left: direction * track.current.clientWidth * 0.8, behavior: "smooth" })
      }
    >
      <Icon name={name} />
    </button>
  );

  return (
    <section className="row" data-cards={row.products.length}>
      <div className="row-head">
        <h2>{label}</h2>
        <Link className="text-link" href={categoryPath(row.category)}>
          View all {row.total}
          <span className="unseen"> in {label}</span>
        </Link>
        {arrow("back", -1)}
        {arrow("forward", 1)}
      </div>
      <ul
        ref={track}
        className="track"
        onScroll={(event) => swiped.set(row.category, event.currentTarget.scrollLeft)}
      >
        {row.products.map((product, index) => (
          <Card
            key={product.id}
            product={product}
            place={{ list: label, index }}
            eager={isFirst && index < EAGER_CARDS}
          />
        ))}
      </ul>
    </section>
  );
}

export function RowSkeleton(): ReactElement {
  return (
    <div className="row" role="status" aria-label="Loading">
      <div className="row-head" />
      <ul className="track">
        <CardSkeletons count={6} />
      </ul>
    </div>
  );
}
