import { type KeyboardEvent, type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { t } from "../../core/words/t.ts";
import { focusedIn } from "../dom/focus.ts";
import { Icon } from "./icon.tsx";

interface DialogProps {
  title: string;
  subtitle?: string | undefined;
  placement: "drawer" | "centre";
  /** Without it the dialog cannot be dismissed. It then opened by itself, so it leaves focus alone too. */
  onClose?: () => void;
  children: ReactNode;
}

const FOCUSABLE = ":is(a[href],button,input,select,textarea,summary):not(:disabled)";

/**
 * Not a native modal: that one centres itself in the whole of a tall frame, and scrolls the host page to
 * get there. The shell makes the page behind this one inert, and takes the focus back afterwards.
 */
export function Dialog({ title, subtitle, placement, onClose, children }: DialogProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const takesFocus = onClose !== undefined;

  useLayoutEffect(() => {
    const element = panel.current;
    if (!element || !takesFocus) return;
    const holdFocus = (): void => element.focus({ preventScroll: true });
    holdFocus();
    // Removing the focused control would otherwise drop focus out of the dialog.
    const removals = new MutationObserver(() => {
      if (document.hasFocus() && !element.contains(focusedIn(element))) holdFocus();
    });
    removals.observe(element, { childList: true, subtree: true });
    return () => removals.disconnect();
  }, [takesFocus]);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === "Escape") onClose?.();
    if (event.key !== "Tab" || !takesFocus) return;
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>(FOCUSABLE)];
    if (event.shiftKey) stops.reverse();
    if (event.target !== stops.at(-1) && event.target !== event.currentTarget) return;
    event.preventDefault();
    stops[0]?.focus();
  };

  return (
    <div className={`overlay ${placement}`}>
      <div className="backdrop" aria-hidden="true" onClick={onClose} />
      <div
        ref={panel}
        className="dialog"
        role="dialog"
        aria-modal={takesFocus}
        aria-labelledby={titleId}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        <div className="dialog-head">
          <div>
            <h2 id={titleId}>{title}</h2>
            {subtitle && <p className="muted">{subtitle}</p>}
          </div>
          {onClose && (
            <button type="button" className="icon-button" aria-label={t("Close")} onClick={onClose}>
              <Icon name="close" />
            </button>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}
