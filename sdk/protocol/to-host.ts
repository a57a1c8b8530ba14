import * as v from "valibot";
import { isRoute } from "./route.ts";

const Route = v.custom<string>(isRoute);
const Fields = v.record(v.string(), v.unknown());
const Problem = v.object({ code: v.string(), message: v.string() });

/** What the frame tells the host page. */
export const TO_HOST = {
  /** Repeated until `initEmbeddedOptions` answers it. */
  handshake: v.object({ version: v.number() }),
  loadingEvent: v.object({ name: v.string() }),
  resizeIFrame: v.object({ height: v.number() }),
  /** `top` is a place in the frame to bring into view instead of its top edge. */
  scrollToTop: v.object({ top: v.optional(v.number()) }),
  saveScrollPosition: v.object({}),
  restoreScrollPosition: v.object({}),
  navigation: v.object({ path: Route, action: v.picklist(["push", "replace", "pop"]) }),
  /** `dismissed`: it closed without leading to another screen. */
  dialog: v.object({ open: v.boolean(), dismissed: v.optional(v.boolean()) }),
  /** The theme's accent and the text that is readable on it, for what the SDK draws itself. */
  accent: v.object({ background: v.string(), color: v.string() }),
  bagChange: v.object({ cartId: v.nullable(v.string()), count: v.number(), total: v.number() }),
  authEvent: v.object({ name: v.string() }),
  analyticsEvent: v.object({ name: v.string(), properties: Fields }),
  ecommerceEvent: v.object({ event: v.string(), ecommerce: Fields }),
  commandResult: v.object({ id: v.number(), result: v.optional(v.unknown()), error: v.optional(Problem) }),
  error: Problem,
};

export type HostMessages = { [Name in keyof typeof TO_HOST]: v.InferOutput<(typeof TO_HOST)[Name]> };
