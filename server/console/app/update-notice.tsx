import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { $hasNewBuild, $isStale } from "../api/updates.ts";
import { ReloadButton } from "../ui/reload-button.tsx";
import { Notice } from "../ui/states.tsx";

/** The console never reloads by itself: a browser plays no sound after a reload until someone touches it. */
export function UpdateNotice(): ReactElement | null {
  const [isStale, hasNewBuild] = [useStore($isStale), useStore($hasNewBuild)];
  if (!isStale && !hasNewBuild) return null;
  return (
    <Notice tone={isStale ? "danger" : "info"} action={<ReloadButton />}>
      {isStale
        ? "Coldframe has been updated. Reload to see new orders and to save."
        : "A new version of Coldframe is ready."}{" "}
      What you have typed is kept.
    </Notice>
  );
}
