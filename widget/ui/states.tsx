import type { ReactElement, ReactNode } from "react";
import { t } from "../../core/words/t.ts";
import { Icon, type IconName } from "./icon.tsx";

interface EmptyStateProps {
  icon: IconName;
  title?: string;
  text: string;
  isAlert?: boolean;
  /** The way out. */
  children?: ReactNode;
}

/** Stands in for content that is empty, missing or out of reach. A `title` is the page's heading. */
export function EmptyState({ icon, title, text, isAlert, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <span className="emblem">
        <Icon name={icon} />
      </span>
      {title && <h1 tabIndex={-1}>{title}</h1>}
      <p role={isAlert ? "alert" : undefined}>{text}</p>
      {children}
    </div>
  );
}

export function Spinner(): ReactElement {
  return (
    <div className="empty-state">
      <span className="spinner" role="status" aria-label={t("Loading")} />
    </div>
  );
}

export function Banner({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="banner" role="alert">
      <Icon name="alert" />
      <div>{children}</div>
    </div>
  );
}
