import type { ReactElement } from "react";
import { calmTitle } from "../../copy/calm-title.ts";
import { Icon } from "../../ui/icon.tsx";

export function SpecialTitle({ title }: { title: string | null }): ReactElement | null {
  if (!title) return null;
  return (
    <p className="special-title" title={title}>
      <Icon name="tag" />
      <span>{calmTitle(title)}</span>
    </p>
  );
}
