import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Icon } from "../../ui/icon.tsx";
import "./common.css";

interface DisclosureProps {
  title: string;
  /** What is inside, in a few words. */
  note?: string;
  startOpen?: boolean;
  children: ReactNode;
}

/** Fields that few need. It opens by itself when one of them is at fault. */
export function Disclosure({ title, note, startOpen, children }: DisclosureProps): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  const [open] = useState(startOpen);
  const show = (): void => void details.current?.setAttribute("open", "");
  useLayoutEffect(() => {
    if (details.current?.querySelector('[aria-invalid="true"]')) show();
  });
  return (
    <details ref={details} className="disclosure" open={open} onInvalidCapture={show}>
      <summary>
        <Icon name="right" />
        <span>
          <strong>{title}</strong> {note && <span className="muted">{note}</span>}
        </span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
