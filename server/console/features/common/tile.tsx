import type { ReactElement } from "react";
import { Link } from "wouter";
import { Icon, type IconName } from "../../ui/icon.tsx";
import "./common.css";

/** A link in a list with the class `tiles`. */
export function Tile(props: { href: string; icon: IconName; title: string; summary: string }): ReactElement {
  return (
    <li>
      <Link href={props.href} className="tile">
        <Icon name={props.icon} />
        <span>
          <strong>{props.title}</strong> <span className="muted">{props.summary}</span>
        </span>
      </Link>
    </li>
  );
}
