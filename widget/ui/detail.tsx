import type { ReactElement, ReactNode } from "react";
import { Icon, type IconName } from "./icon.tsx";

interface DetailProps {
  icon: IconName;
  title: string;
  /** Each child takes a line. */
  children?: ReactNode;
}

/** One fact about an order, beside its icon. */
export function Detail({ icon, title, children }: DetailProps): ReactElement {
  return (
    <div className="with-icon">
      <Icon name={icon} />
      <div>
        <strong>{title}</strong>
        <p className="muted detail">{children}</p>
      </div>
    </div>
  );
}
