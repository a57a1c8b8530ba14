import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { changeSearch } from "./toolbar.tsx";

const VIEW_ICONS = {
  grid: "M4.5 4.5h6v6h-6zm9 0h6v6h-6zm-9 9h6v6h-6zm9 0h6v6h-6z",
  list: "M4.5 5h4v4h-4zm0 10h4v4h-4zM12 7h8M12 17h8",
};

export type View = keyof typeof VIEW_ICONS;

/** The shopper's choice carries over to the next listing. Only a tap sets it, so the server never does. */
let lastView: View = "grid";

export function viewIn(search: string): View {
  const given = new URLSearchParams(search).get("view");
  return given === "list" || given === "grid" ? given : lastView;
}

export function ViewSwitch({ view, page }: { view: View; page: number }): ReactElement {
  const choose = (next: View): void => {
    lastView = next;
    changeSearch({ view: [next], page: page > 1 ? [`${page}`] : [] });
  };
  return (
    <fieldset className="views" aria-label={t("View")}>
      {(["grid", "list"] as const).map((it) => (
        <button
          key={it}
          type="button"
          className="icon-button"
          aria-label={it === "grid" ? t("Grid") : t("List")}
          aria-pressed={it === view}
          onClick={() => choose(it)}
        >
          <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={VIEW_ICONS[it]} />
          </svg>
        </button>
      ))}
    </fieldset>
  );
}
