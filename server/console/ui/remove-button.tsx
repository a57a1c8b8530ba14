import type { ReactElement } from "react";
import { Button } from "./button.tsx";
import { confirm } from "./dialog.tsx";
import type { IconName } from "./icon.tsx";
import { useAction } from "./use-action.ts";

interface RemoveProps {
  /** Such as "Remove" or "Revoke". */
  verb: string;
  what: string;
  consequence: string;
  remove: () => Promise<unknown>;
  icon?: IconName;
  /** A toast. */
  done?: string;
  /** Leaves the page of what was removed. */
  leave?: () => void;
}

/** Asks before it removes something. */
export function RemoveButton(props: RemoveProps): ReactElement {
  const { verb, what, consequence, remove, icon, done, leave } = props;
  const { busy, run } = useAction();
  const ask = async (): Promise<void> => {
    if (!(await confirm({ title: `${verb} ${what}?`, body: consequence, action: verb, danger: true })))
      return;
    if (await run(remove, done)) leave?.();
  };
  return (
    <Button aria-label={`${verb} ${what}`} icon={icon} busy={busy} onClick={ask}>
      {verb}
    </Button>
  );
}
