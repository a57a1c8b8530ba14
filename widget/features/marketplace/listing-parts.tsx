import { useStore } from "@nanostores/react";
import { type FormEvent, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { formatList } from "../../../core/words/formats.ts";
import { messages, t } from "../../../core/words/t.ts";
import type { Query } from "../../api/use-query.ts";
import { page } from "../../state/page.ts";
import { $route, navigate } from "../../state/route.ts";
import { Icon } from "../../ui/icon.tsx";
import { EmptyState } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { $shopping } from "../location/shopping.ts";
import { openLocation } from "../location/start.tsx";
import { NoSuchPage } from "../menu/no-such-page.tsx";
import { MAX_QUERY_LENGTH, PAGE_SIZE, routeWith } from "../menu/search-state.ts";

const DEBOUNCE_MS = 300;

export function titled(title: string): string {
  return `${title} | ${page().branding.name}`;
}

/** A list's whole state is in the address. Whatever cannot be read there counts as left out. */
export function useListState<Sort extends string>(
  sorts: readonly Sort[],
): { q: string; sort?: Sort; page: number } {
  const given = new URLSearchParams(useStore($route).search);
  const wanted = Number(given.get("page"));
  return {
    q: (given.get("q") ?? "").replaceAll("\0", "").slice(0, MAX_QUERY_LENGTH),
    sort: sorts.find((sort) => sort === given.get("sort")),
    page: Number.isSafeInteger(wanted) && wanted > 1 ? wanted : 1,
  };
}

interface SearchFieldProps {
  label: string;
  /** Where a submitted search goes. Without it the list on screen follows the typing. */
  action?: string;
}

export function SearchField({ label, action }: SearchFieldProps): ReactElement {
  const route = useStore($route);
  const { q } = useListState([]);
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (!input.current || route.arrival === "stay" || route.arrival === "load") return;
    clearTimeout(timer.current);
    input.current.value = q;
  }, [route, q]);

  const search = (): void => {
    clearTimeout(timer.current);
    const text = input.current?.value.trim() ?? "";
    if (action) navigate(text ? `${action}?${new URLSearchParams({ q: text })}` : action);
    else navigate(routeWith({ q: text ? [text] : [] }), { replace: true, stay: true });
  };
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    search();
  };
  const onInput = (): void => {
    clearTimeout(timer.current);
    if (!action) timer.current = setTimeout(search, DEBOUNCE_MS);
  };
  return (
    <search className="search">
      <form action={action} onSubmit={onSubmit}>
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          name="q"
          aria-label={label}
          placeholder={label}
          autoComplete="off"
          maxLength={MAX_QUERY_LENGTH}
          defaultValue={q}
          onInput={onInput}
        />
      </form>
    </search>
  );
}

export function SortSelect({
  labels,
  value,
}: {
  labels: Record<string, string>;
  value: string;
}): ReactElement {
  return (
    <select
      aria-label={t("Sort by")}
      value={value}
      onChange={(event) =>
        navigate(routeWith({ sort: [event.currentTarget.value] }), { replace: true, stay: true })
      }
    >
      {Object.entries(labels).map(([sort, label]) => (
        <option key={sort} value={sort}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Pager({ total }: { total: number }): ReactElement | null {
  const { page: current } = useListState([]);
  const link = (to: number, text: string): ReactElement => (
    <Link className="button" href={routeWith({ page: to > 1 ? [`${to}`] : [] })}>
      {text}
    </Link>
  );
  if (total <= Math.max(1, current - 1) * PAGE_SIZE) return null;
  return (
    <div className="pager">
      {current > 1 && link(current - 1, t("Previous page"))}
      {current * PAGE_SIZE < total && link(current + 1, t("Next page"))}
    </div>
  );
}

/** A page past the end of a list does not exist. */
export function statusOf(items: unknown[], pageNumber: number): 200 | 404 {
  return items.length === 0 && pageNumber > 1 ? 404 : 200;
}

export function Heading({ title, note }: { title: string; note?: string | undefined }): ReactElement {
  return (
    <div className="market-head">
      <h1 tabIndex={-1}>{title}</h1>
      <p className="muted" role="status">
        {note}
      </p>
    </div>
  );
}

export function Section({
  title,
  more,
  children,
}: {
  title: string;
  more?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="market-section">
      <div>
        <h2>{title}</h2>
        {more && (
          <Link className="text-link" href={more}>
            {t("See all")}
            <span className="unseen">: {title}</span>
            <Icon name="forward" />
          </Link>
        )}
      </div>
      {children}
    </section>
  );
}

/** Stands in for an answer that has not come. */
export function Waiting({ query }: { query: Query<unknown> }): ReactElement {
  if (query.error) return <LoadFailure onRetry={query.reload} />;
  return <div className="skeleton market-skeleton" role="status" aria-label={t("Loading")} />;
}

const THINGS = messages({ products: "No products", stores: "No stores", brands: "No brands" });

export function NothingHere({
  things,
  isFiltered,
  children,
}: {
  things: keyof typeof THINGS;
  isFiltered?: boolean;
  children?: ReactNode;
}): ReactElement {
  const shopping = useStore($shopping);
  const { q, page: current } = useListState([]);
  if (current > 1) return <NoSuchPage number={current} />;
  const nothing = shopping ? t("{nothing} near you", { nothing: THINGS[things] }) : THINGS[things];
  const asked = formatList(
    [q && t("“{text}”", { text: q }), isFiltered ? t("your filters") : ""].filter(Boolean),
  );
  return (
    <EmptyState
      icon="search"
      text={asked ? t("{nothing} match {asked}.", { nothing, asked }) : t("{nothing} to show.", { nothing })}
    >
      {children}
      {q && (
        <Link className="button" href={routeWith({ q: [] })}>
          {t("Clear search")}
        </Link>
      )}
      {shopping && (
        <button type="button" className="button primary" onClick={openLocation}>
          {t("Change location or settings")}
        </button>
      )}
    </EmptyState>
  );
}
