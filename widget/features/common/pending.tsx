import type { ReactElement } from "react";
import type { Query } from "../../api/use-query.ts";
import { Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "./load-failure.tsx";

/** Stands in for a screen whose query has no data. */
export function Pending({ query }: { query: Query<unknown> }): ReactElement {
  return query.error ? <LoadFailure onRetry={query.reload} /> : <Spinner />;
}
