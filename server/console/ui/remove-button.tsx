import type { ReactElement } from "react";
import { Button } from "./button.tsx";
import { confirm } from "./dialog.tsx";
import { useAction } from "./use-action.ts";

interface RemoveProps {
  /** Such as "Remove" or "Revoke". */
  verb: string;
  what: string;
  consequence: string;
  remove: () => Promise<unknown>;
}

/** Asks before it removes something. */
export function RemoveButton({ verb, what, consequence, remove }: RemoveProps): ReactElement {
  const { busy, run } = useAction();
  const ask = async (): Promise<void> => {
    if (await confirm({ title: `${verb} ${what}?`, body: consequence, action: verb, danger: true }))
      await run(remove);
  };
  return (
    <Button aria-label={`${verb} ${what}`} busy={busy} onClick={ask}>
      {verb}
    </Button>
  );
}
