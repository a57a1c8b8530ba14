import { type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { ServerRenderContext } from "../../api/server-render.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSkipping } from "./use-skipping.ts";

/** How far each row was swiped, so that Back finds the card where it was. */
const swiped = new Map<string, number>();

interface CarouselProps {
  id: string;
  label: string;
  all?: { href: string; total?: number };
  /** Below the first screen, so that a served page need not lay it out before it works. */
  isFar?: boolean;
  children: ReactNode[];
}

export function Carousel({ id, label, all, isFar, children }: CarouselProps): ReactElement {
  const track = useRef<HTMLUListElement>(null);
  const isOnServer = useContext(ServerRenderContext) !== null;
  useSkipping(track);
  useLayoutEffect(() => {
    const left = swiped.get(id);
    if (left) track.current?.scrollTo({ left });
  }, [id]);

  const arrow = (name: "back" | "forward", direction: number): ReactElement => (
    <button
      type="button"
      className="icon-button row-arrow"
      aria-label={direction < 0 ? t("Previous in {label}", { label }) : t("Next in {label}", { label })}
      onClick={() =>
        track.current?.scrollBy({ left: direction * track.current.clientWidth * 0.8, behavior: "smooth" })
      }
    >
      <Icon name={name} />
    </button>
  );

  return (
    <section className="row" data-row={id} data-cards={children.length}>
      <div className="row-head">
        <h2>{label}</h2>
        {all && (
          <Link className="text-link" href={all.href}>
            {all.total ? t("View all {total}", { total: all.total }) : t("View all")}
            <span className="unseen"> {t("in {label}", { label })}</span>
          </Link>
        )}
        {arrow("back", -1)}
        {arrow("forward", 1)}
      </div>
      <ul
        ref={track}
        data-skippable={isFar && isOnServer ? "" : undefined}
        className="track"
        onScroll={(event) => swiped.set(id, event.currentTarget.scrollLeft)}
      >
        {children}
      </ul>
    </section>
  );
}
