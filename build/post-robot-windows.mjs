// Stand-ins for the parts of cross-domain-utils that probe windows for old browsers and for its own test doubles.
import { pageOrigin } from "../sdk/page/window.ts";

export * from "cross-domain-utils/src";

export const isWindowClosed = (window) => window.closed;

/** Only a label on each message. Senders are told apart by the origin that the browser reports. */
export const getDomain = pageOrigin;

/** Only decides whether to wait for the greeting, which is left out. */
export const isAncestor = () => false;
