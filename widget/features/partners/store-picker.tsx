import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { isCategory } from "../../copy/labels.ts";
import { page } from "../../state/page.ts";
import { inStore, PATHS } from "../../state/paths.ts";
import { $route, routeText } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { StoreList } from "./store-list.tsx";

/** A link to a category or a search goes on to it at the store that the shopper picks. */
export function StorePicker({ category }: { category: string | undefined }): ReactElement {
  const route = useStore($route);
  if (category && category !== "specials" && !isCategory(category)) return <NotFound />;
  return <Stores onward={route.path === PATHS.stores ? PATHS.menu : routeText(route)} />;
}

function Stores({ onward }: { onward: string }): ReactElement {
  const { data, error, reload } = useQuery("GET /operators/:id", { params: { id: page().partner } });
  useScreen(
    data
      ? {
          title: `${t("Stores")} | ${data.operator.name}`,
          description: data.operator.description,
        }
      : null,
  );
  if (!data) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
  return (
    <>
      <div className="partner-head">
        <h1 tabIndex={-1}>{t("Choose a store")}</h1>
        {data.operator.description && <p className="muted prose">{data.operator.description}</p>}
      </div>
      <StoreList choices={data.stores.map((store) => ({ store, href: inStore(onward, store.id) }))} />
    </>
  );
}
