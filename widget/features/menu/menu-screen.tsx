import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { useQuery } from "../../api/use-query.ts";
import { useShop } from "../../state/page.ts";
import { $route } from "../../state/route.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { ListingScreen } from "./listing-screen.tsx";
import { Row, RowSkeleton } from "./row.tsx";
import { isSearching } from "./search-state.ts";

/** Rows by kind, until the shopper searches or filters. */
export function MenuScreen(): ReactElement {
  return isSearching(useStore($route).search) ? <ListingScreen /> : <Rows />;
}

function Rows(): ReactElement {
  const store = useShop();
  const { data, error, reload } = useQuery("GET /stores/:id/menu_rows", { params: { id: store.id } });
  useScreen(data ? { title: `Menu | ${store.name}`, description: store.description } : null);

  if (!data) return error ? <LoadFailure onRetry={reload} /> : <RowSkeleton />;
  if (data.rows.length === 0) {
    return <EmptyState icon="bag" title="Nothing on the menu yet" text="Please check back soon." />;
  }
  return (
    <>
      <h1 className="unseen" tabIndex={-1}>
        {store.name} menu
      </h1>
      {data.rows.map((row, index) => (
        <Row key={row.category} row={row} isFirst={index === 0} />
      ))}
    </>
  );
}
