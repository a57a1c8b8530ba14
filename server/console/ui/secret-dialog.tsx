import type { ReactElement, ReactNode } from "react";
import { Button } from "./button.tsx";
import { Copyable } from "./copyable.tsx";
import { Dialog } from "./dialog.tsx";

interface SecretProps {
  title: string;
  /** What it is, in lower case. */
  noun: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}

/** For what the server shows only once. */
export function SecretDialog({ title, noun, secret, onClose, children }: SecretProps): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children} It will not be shown again.</p>
      <Copyable label={noun} text={secret} />
      <div className="actions end">
        <Button look="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
