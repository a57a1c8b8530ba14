import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { Icon } from "../../ui/icon.tsx";

export function MenuLink(): ReactElement {
  return (
    <a className="button" href={`/embed/stores/${useShop().store.id}`} target="_blank" rel="noreferrer">
      <Icon name="outside" />
      See the menu
    </a>
  );
}
