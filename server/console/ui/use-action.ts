import { useState } from "react";
import { reloadQueries } from "../api/use-query.ts";
import { toast } from "./toasts.tsx";

interface Action {
  busy: boolean;
  /** Makes a change, reloads what is on screen, and toasts `done` or the failure. Resolves to whether it worked. */
  run: (work: () => Promise<unknown>, done?: string) => Promise<boolean>;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const run: Action["run"] = async (work, done) => {
    setBusy(true);
    const failure = await work().then(
      () => null,
      (error: Error) => error,
    );
    // After a refusal too: it often means that someone else got there first.
    await reloadQueries();
    setBusy(false);
    if (failure) toast(failure.message, "danger");
    else if (done) toast(done);
    return !failure;
  };
  return { busy, run };
}
