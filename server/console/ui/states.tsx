import type { ReactElement, ReactNode } from "react";
import type { Query } from "../api/use-query.ts";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { ReloadButton } from "./reload-button.tsx";

export type Tone = "neutral" | "good" | "info" | "warning" | "danger";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

interface NoticeProps {
  tone?: Tone;
  /** A button. */
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "info", action, children }: NoticeProps): ReactElement {
  const icon = tone === "good" ? "tick" : tone === "warning" || tone === "danger" ? "warning" : "info";
  return (
    <div className={`notice tone-${tone}`} role={tone === "danger" ? "alert" : undefined}>
      <Icon name={icon} />
      <div>{children}</div>
      {action}
    </div>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon, title, action, children }: EmptyProps): ReactElement {
  return (
    <div className="empty">
      <span className={icon === "warning" ? "empty-icon tone-warning" : "empty-icon tone-good"}>
        <Icon name={icon} />
      </span>
      <strong>{title}</strong>
      {children && <p className="muted">{children}</p>}
      {action}
    </div>
  );
}

export function Loading(): ReactElement {
  return <div className="loading" role="status" aria-label="Loading" />;
}

/** Draws a query's data, or says that it is loading or has failed. */
export function Loaded<Data>(props: { query: Query<Data>; children: (data: Data) => ReactNode }): ReactNode {
  const { data, error, reload } = props.query;
  if (data !== undefined) return props.children(data);
  if (!error) return <Loading />;
  const retry =
    error.code === "stale_client" ? <ReloadButton /> : <Button onClick={reload}>Try again</Button>;
  return (
    <div role="alert">
      <Empty icon="warning" title="This did not load" action={retry}>
        {error.message}
      </Empty>
    </div>
  );
}
