import * as v from "valibot";
import { isRoute } from "./route.ts";

/** Valibot reads its fields with `for...in`, which would also find what a page has added to every object. */
function message<Entries extends v.ObjectEntries>(fields: Entries): v.ObjectSchema<Entries, undefined> {
  return v.object(Object.setPrototypeOf(fields, null) as Entries);
}

const Route = v.custom<string>(isRoute);
const Fields = v.record(v.string(), v.unknown());
const Problem = message({ code: v.string(), message: v.string() });

/** What the frame tells the host page. */
export const TO_HOST = {
  /** Repeated until `initEmbeddedOptions` answers it. */
  handshake: message({ version: v.number() }),
  loadingEvent: message({ name: v.string() }),
  screen: message({ title: v.string() }),
  /** The page itself posted `{messageType: "buildCart", payload}` to the frame. */
  postedCart: message({ input: v.optional(v.unknown()) }),
  resizeIFrame: message({ height: v.number() }),
  scrollToTop: message({}),
  saveScrollPosition: message({}),
  restoreScrollPosition: message({}),
  navigation: message({ path: Route, action: v.picklist(["push", "replace", "pop"]) }),
  /** `dismissed`: it closed without leading to another screen. */
  dialog: message({ open: v.boolean(), dismissed: v.optional(v.boolean()) }),
  /** The theme's accent and the text that is readable on it, for what the SDK draws itself. */
  accent: message({ background: v.string(), color: v.string() }),
  /** The shopper asked for their answer to the age gate to be remembered, until this time in milliseconds. */
  ageConfirmed: message({ until: v.number() }),
  /** The language on screen, unless that is plain English. `bagLabel` is for the SDK's own button. */
  language: message({ language: v.string(), isChosen: v.boolean(), bagLabel: v.string() }),
  bagChange: message({ cartId: v.nullable(v.string()), count: v.number(), total: v.number() }),
  authEvent: message({ name: v.string() }),
  analyticsEvent: message({ name: v.string(), properties: Fields }),
  ecommerceEvent: message({ event: v.string(), ecommerce: Fields }),
  commandResult: message({ id: v.number(), result: v.optional(v.unknown()), error: v.optional(Problem) }),
  error: Problem,
};

export type HostMessages = { [Name in keyof typeof TO_HOST]: v.InferOutput<(typeof TO_HOST)[Name]> };
