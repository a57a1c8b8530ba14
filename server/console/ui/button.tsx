import type { ComponentProps, ReactElement } from "react";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  look?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** Ignores presses but, unlike `disabled`, keeps the focus. */
  busy?: boolean;
}

/** With an icon and no children, give it an `aria-label`. For a link, put the class `button` on it. */
export function Button({
  look = "plain",
  icon,
  busy,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button ${look}${children ? "" : " square"}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
