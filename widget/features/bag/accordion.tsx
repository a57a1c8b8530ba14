import { type ReactElement, type ReactNode, useState } from "react";
import { Icon } from "../../ui/icon.tsx";

interface AccordionProps {
  label: string;
  icon: ReactElement;
  startsOpen: boolean;
  /** Drawn only while it is open, so that a closed one asks the server for nothing. */
  children: ReactNode;
}

/** One more way to save, under the promo code. */
export function Accordion({ label, icon, startsOpen, children }: AccordionProps): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <>
      <button type="button" className="disclosure" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {icon}
        <span>{label}</span>
        <Icon name="forward" />
      </button>
      {isOpen && (
        // biome-ignore lint/a11y/useSemanticElements: it holds forms and lists, which a fieldset would not suit
        <div
          className="stack"
          role="group"
          aria-label={label}
          style={{ gap: 12, paddingBottom: 14, fontSize: 14 }}
        >
          {children}
        </div>
      )}
    </>
  );
}
