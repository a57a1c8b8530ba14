import type { ReactElement, ReactNode } from "react";
import { Icon } from "./icon.tsx";
import { Card, Page } from "./page.tsx";

/** A screen outside any store. */
export function Doorway(props: { title: string; description?: string; children: ReactNode }): ReactElement {
  return (
    <main className="doorway">
      <p className="wordmark">
        <Icon name="store" />
        Coldframe
      </p>
      <Page title={props.title} description={props.description}>
        <Card>{props.children}</Card>
      </Page>
    </main>
  );
}
