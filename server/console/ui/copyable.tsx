import { type ReactElement, useRef, useState } from "react";
import { Button } from "./button.tsx";

/** Text to take elsewhere: a snippet, a link or a secret. */
export function Copyable({ label, text }: { label: string; text: string }): ReactElement {
  const code = useRef<HTMLElement>(null);
  const [outcome, setOutcome] = useState("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Browsers keep the clipboard from pages that are not served over HTTPS.
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setOutcome("Selected. Copy it with your keyboard or a long press.");
    }
  };
  return (
    <div className="copyable">
      <code ref={code}>{text}</code>
      <div className="actions">
        <Button icon="copy" onClick={copy}>
          Copy {label}
        </Button>
        <span role="status" className="muted">
          {outcome}
        </span>
      </div>
    </div>
  );
}
