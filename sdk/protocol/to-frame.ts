import * as v from "valibot";
import { isRoute } from "./route.ts";

const Flag = v.optional(v.boolean(), false);

/** A command's input is checked where it runs, so that a bad one gets an answer rather than silence. */
const Command = v.object({ id: v.number(), input: v.optional(v.unknown()) });

/** What the host page tells the frame. Any field that is added later must be optional. */
export const TO_FRAME = {
  initEmbeddedOptions: v.object({
    version: v.optional(v.number(), 1),
    theme: v.optional(v.unknown()),
    disableAuthFeatures: Flag,
    /** The host listens for `authEvent`. */
    hostSignsIn: Flag,
    cognitoToken: v.optional(v.string()),
    /** The host keeps the browser's history for both of them. */
    hostKeepsHistory: Flag,
    /** The frame is as tall as its content, so it is the host that scrolls. */
    hostScrolls: Flag,
    language: v.optional(v.string()),
    /** The `lang` of the page around the menu. */
    hostLanguage: v.optional(v.string()),
    hostHasAgeGate: Flag,
    hostHasBagButton: Flag,
    /** The shopper has not agreed to tracking, or not yet. */
    withholdsConsent: Flag,
    /** The host's copy, for browsers that wipe a frame's storage. */
    cartId: v.nullish(v.string()),
    /** Where the shopper was before the frame reloaded. */
    route: v.optional(v.custom<string>(isRoute)),
    /** The last `buildCart` that was accepted before the frame reloaded, for its `user` and `options`. */
    builtCart: v.optional(v.unknown()),
    /** The parameters of the host's address that are meant for the bag, such as `promo_code`. */
    linkParameters: v.optional(v.record(v.string(), v.string()), {}),
    attribution: v.optional(v.record(v.string(), v.string()), {}),
  }),
  /** The part of the frame that the shopper can see, in the frame's own pixels. */
  viewport: v.object({
    top: v.number(),
    height: v.number(),
    /** When too little shows for a dialog, `height` runs this far past what can be seen. */
    belowFold: v.optional(v.number(), 0),
  }),
  navigate: Command,
  /** Back or Forward was pressed. */
  popRoute: Command,
  openBag: Command,
  addToBag: Command,
  buildCart: Command,
};

export type FrameMessages = { [Name in keyof typeof TO_FRAME]: v.InferOutput<(typeof TO_FRAME)[Name]> };

export type CommandName = Exclude<keyof FrameMessages, "initEmbeddedOptions" | "viewport">;
