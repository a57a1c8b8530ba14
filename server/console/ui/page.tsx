import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { Link } from "wouter";
import { Icon } from "./icon.tsx";

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  back?: { href: string; label: string };
  /** For tables and boards. Forms read better at the default width. */
  wide?: boolean;
  children?: ReactNode;
}

export function Page({ title, description, actions, back, wide, children }: PageProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Coldframe`;
  }, [title]);
  // Any later, and it could take the focus from a field that is being typed in.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className={wide ? "page wide" : "page"}>
      <div className="page-head">
        <div>
          {back && (
            <Link href={back.href} className="back-link">
              <Icon name="left" />
              {back.label}
            </Link>
          )}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {actions && <div className="actions">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Card({ title, description, actions, children }: CardProps): ReactElement {
  return (
    <section className="card">
      {title && (
        <div className="card-head">
          <div>
            <h2>{title}</h2>
            {description && <p className="muted">{description}</p>}
          </div>
          {actions && <div className="actions">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

interface TabsProps {
  label: string;
  tabs: readonly { href: string; label: string }[];
  current: string;
}

/** Links between the parts of one area. `current` is the `href` of the one on screen. */
export function Tabs({ label, tabs, current }: TabsProps): ReactElement {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.href} href={tab.href} aria-current={tab.href === current ? "page" : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
