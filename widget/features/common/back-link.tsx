import type { ReactElement } from "react";
import { Link } from "wouter";
import { Icon } from "../../ui/icon.tsx";

export function BackLink({ href, label }: { href: string; label: string }): ReactElement {
  return (
    <Link className="back-link" href={href}>
      <Icon name="back" />
      {label}
    </Link>
  );
}
