import { Component, type ReactElement, type ReactNode } from "react";
import { t } from "../../core/words/t.ts";
import { tellHost } from "../host/connection.ts";
import { EmptyState } from "../ui/states.tsx";
import { reportError } from "./lazy-modules.ts";

const apology = (): string => t("Sorry, an unexpected error has occurred.");

export function Crash({ children }: { children?: ReactNode }): ReactElement {
  return (
    <EmptyState icon="alert" title={t("Oops!")} text={apology()} isAlert>
      {children}
    </EmptyState>
  );
}

interface Props {
  /** Another screen gets a fresh start. */
  path: string;
  children: ReactNode;
}

interface State {
  failure: { error: unknown } | null;
}

/** Stands in for a screen that threw while it was drawn. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failure: null };

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override componentDidCatch(error: unknown): void {
    tellHost("error", { code: "screen_failed", message: apology() });
    reportError(error);
  }

  override componentDidUpdate({ path }: Props, { failure }: State): void {
    if (failure && path !== this.props.path) this.setState({ failure: null });
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return (
      <Crash>
        {process.env.NODE_ENV === "development" && (
          <pre className="prose">{(failure.error as Error)?.stack}</pre>
        )}
        <button type="button" className="button" onClick={() => this.setState({ failure: null })}>
          {t("Try again")}
        </button>
      </Crash>
    );
  }
}
