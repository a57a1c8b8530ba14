import type { ReactElement } from "react";
import { Link } from "wouter";
import { EmptyState } from "../../ui/states.tsx";
import { routeWith } from "./search-state.ts";

export function NoSuchPage({ number }: { number: number }): ReactElement {
  return (
    <EmptyState icon="search" text={`There is no page ${number}.`}>
      <Link className="button primary" href={routeWith({})}>
        Back to the first page
      </Link>
    </EmptyState>
  );
}
