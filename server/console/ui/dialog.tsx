import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("form :is(input,select,textarea)")?.focus();
    // Closing hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <div className="card-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon="cross" aria-label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface Question {
  title: string;
  body?: ReactNode;
  /** The words on the button that goes ahead. */
  action: string;
  danger?: boolean;
}

const $question = atom<(Question & { resolve: (isConfirmed: boolean) => void }) | null>(null);

export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => $question.set({ ...question, resolve }));
}

export function Confirmations(): ReactElement | null {
  const question = useStore($question);
  if (!question) return null;
  const answer = (isConfirmed: boolean): void => {
    $question.set(null);
    question.resolve(isConfirmed);
  };
  return (
    <Dialog title={question.title} onClose={() => answer(false)}>
      {question.body && <p>{question.body}</p>}
      <div className="actions end">
        <Button onClick={() => answer(false)}>Go back</Button>
        <Button look={question.danger ? "danger" : "primary"} onClick={() => answer(true)}>
          {question.action}
        </Button>
      </div>
    </Dialog>
  );
}
