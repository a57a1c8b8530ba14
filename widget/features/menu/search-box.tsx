import { useStore } from "@nanostores/react";
import { type FormEvent, type ReactElement, useEffect, useRef } from "react";
import { t } from "../../../core/words/t.ts";
import { page } from "../../state/page.ts";
import { menuPath } from "../../state/paths.ts";
import { $route, navigate } from "../../state/route.ts";
import { Icon } from "../../ui/icon.tsx";
import { MAX_QUERY_LENGTH, readSearch, routeWith } from "./search-state.ts";

const DEBOUNCE_MS = 300;

function search(text: string): void {
  const route = $route.get();
  const before = readSearch(route.search).q;
  const q = text.trim();
  if (q === before) return;
  // One search is one step back, however many letters it took.
  if (before) navigate(routeWith({ q: q ? [q] : [] }), { replace: true, stay: true });
  else navigate(`${menuPath()}?${new URLSearchParams({ q })}`, { stay: true });
}

export function SearchBox(): ReactElement {
  const route = useStore($route);
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  // The field follows the route, except where the route is following the field.
  useEffect(() => {
    if (!input.current || route.arrival === "stay" || route.arrival === "load") return;
    clearTimeout(timer.current);
    input.current.value = readSearch(route.search).q;
  }, [route]);

  const searchIn = (delay: number): void => {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => search(input.current?.value ?? ""), delay);
  };
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    searchIn(0);
  };

  return (
    <search className="search">
      <form action={page().prefix + menuPath()} target="_self" onSubmit={onSubmit}>
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          name="q"
          aria-label={t("Search the menu")}
          placeholder={t("Search products and brands")}
          autoComplete="off"
          maxLength={MAX_QUERY_LENGTH}
          defaultValue={readSearch(route.search).q}
          onInput={() => searchIn(DEBOUNCE_MS)}
        />
      </form>
    </search>
  );
}
