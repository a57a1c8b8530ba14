import type { ReactElement } from "react";
import { Button } from "./button.tsx";
import { storeDrafts } from "./drafts.ts";
import { releaseGuards } from "./unsaved.ts";

/** Moves to the new build, with whatever is half filled in. */
export function ReloadButton(): ReactElement {
  const reload = (): void => {
    if (storeDrafts()) releaseGuards();
    location.reload();
  };
  return <Button onClick={reload}>Reload</Button>;
}
