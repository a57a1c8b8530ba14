import { memo, type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { Link } from "wouter";
import type { MenuRow } from "../../../core/contract/products.ts";
import { type Category, categoryLabel } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { Icon } from "../../ui/icon.tsx";
import { Card, CardSkeletons } from "../product/card.tsx";
import { rowPath } from "./menu-paths.ts";
import { useSkipping } from "./use-skipping.ts";

const EAGER_CARDS = 3;

/** How far each row was swiped, so that Back finds the card where it was. */
const swiped = new Map<string, number>();

/** Memoised, so that opening a dialog does not redraw every card behind it. */
export const Row = memo(function Row({ row, isFirst }: { row: MenuRow; isFirst: boolean }): ReactElement {
  const store = useShop();
  // The tab is called Specials, but here that would be taken for the row of offers.
  const saleLabel = row.category === "sale" && (store.custom_product_type_labels.sale || "On sale");
  const label = row.title ?? (saleLabel || categoryLabel(store, row.category as Category));
  return (
    <Carousel id={row.category} label={label} all={{ href: rowPath(row), total: row.total }}>
      {row.products.map((product, index) => (
        <Card
          key={product.id}
          product={product}
          place={{ list: label, index }}
          eager={isFirst && index < EAGER_CARDS}
        />
      ))}
    </Carousel>
  );
});

interface CarouselProps {
  id: string;
  label: string;
  all?: { href: string; total?: number };
  children: ReactNode[];
}

export function Carousel({ id, label, all, children }: CarouselProps): ReactElement {
  const track = useRef<HTMLUListElement>(null);
  useSkipping(track);
  useLayoutEffect(() => {
    const left = swiped.get(id);
    if (left) track.current?.scrollTo({ left });
  }, [id]);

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
    <section className="row" data-cards={children.length}>
      <div className="row-head">
        <h2>{label}</h2>
        {all && (
          <Link className="text-link" href={all.href}>
            View all {all.total}
            <span className="unseen"> in {label}</span>
          </Link>
        )}
        {arrow("back", -1)}
        {arrow("forward", 1)}
      </div>
      <ul ref={track} className="track" onScroll={(event) => swiped.set(id, event.currentTarget.scrollLeft)}>
        {children}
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
