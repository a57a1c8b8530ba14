import type { ReactElement } from "react";
import { useQuery } from "../../api/use-query.ts";
import { page } from "../../state/page.ts";
import { menuPath } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { StoreList } from "./store-list.tsx";

export function StorePicker(): ReactElement {
  const { data, error, reload } = useQuery("GET /operators/:id", { params: { id: page().partner } });
  useScreen(
    data ? { title: `Stores | ${data.operator.name}`, description: data.operator.description } : null,
  );
  if (!data) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
  return (
    <>
      <div className="partner-head">
        <h1 tabIndex={-1}>Choose a store</h1>
        {data.operator.description && <p className="muted prose">{data.operator.description}</p>}
      </div>
      <StoreList choices={data.stores.map((store) => ({ store, href: menuPath(store.id) }))} />
    </>
  );
}
