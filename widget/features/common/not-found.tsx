import type { ReactElement } from "react";
import { Link } from "wouter";
import { PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";

export function NotFound({ thing = "page" }: { thing?: string }): ReactElement {
  const title = `We can’t find that ${thing}`;
  useScreen({ title, status: 404 });
  return (
    <EmptyState icon="search" title={title} text="The link may be out of date.">
      <Link className="button primary" href={PATHS.menu}>
        Back to the menu
      </Link>
    </EmptyState>
  );
}
