import type { ReactElement } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { EmptyState } from "../../ui/states.tsx";
import { routeWith } from "./search-state.ts";

export function NoSuchPage({ number }: { number: number }): ReactElement {
  return (
    <EmptyState icon="search" text={t("There is no page {number}.", { number })}>
      <Link className="button primary" href={routeWith({})}>
        {t("Back to the first page")}
      </Link>
    </EmptyState>
  );
}
