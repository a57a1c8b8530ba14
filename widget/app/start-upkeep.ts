import { serverUrl } from "../api/request.ts";
import { lifetime } from "../host/lifetime.ts";
import { loadModule, reportError } from "./lazy-modules.ts";

/** The code is fetched while all is well, since after a deploy or in an outage it could not be. */
export function startUpkeep(): void {
  const onError = (error: Error | undefined): void => {
    // Extensions and a frameless menu's host raise errors in this window too.
    if (`${error?.stack}`.includes(new URL(serverUrl("/"), location.href).href)) reportError(error);
  };
  addEventListener("error", ({ error }) => onError(error), { signal: lifetime.signal });
  addEventListener("unhandledrejection", ({ reason }) => onError(reason), { signal: lifetime.signal });
  loadModule("upkeep").then(
    ({ keepUp }) => keepUp(),
    () => {},
  );
}
