import { atom, type WritableAtom } from "nanostores";
import { isAllowedOrigin } from "../../core/rules/origins.ts";
import { type Handlers, openChannel, type Receive, type Send } from "../../sdk/channel.ts";
import { FRAME_NAME_PREFIX, PROTOCOL_VERSION } from "../../sdk/protocol/handshake.ts";
import { type FrameMessages, TO_FRAME } from "../../sdk/protocol/to-frame.ts";
import type { HostMessages } from "../../sdk/protocol/to-host.ts";
import { lifetime } from "./lifetime.ts";

export type HostOptions = FrameMessages["initEmbeddedOptions"];

/** Opens the way to the host page, and returns how to send to it. */
export type Transport = (receive: Receive<FrameMessages>) => Send<HostMessages>;

const FIRST_RETRY_MS = 100;
const SLOWEST_RETRY_MS = 1000;

/** Null until a host has answered, and for good on a page that has none. */
export const $hostOptions: WritableAtom<HostOptions | null> = atom(null);

let send: Send<HostMessages> | undefined;
/**
 * What was said before the host answered. Null when nothing is being waited for.
 * It is open from the start, since the first screen's effects run before the session begins.
 */
let unsent: (() => void)[] | null = [];

export const tellHost: Send<HostMessages> = (name, payload) => {
  if (unsent) unsent.push(() => send?.(name, payload));
  else send?.(name, payload);
};

export function stopWaitingForHost(): void {
  unsent = null;
}

/** The channel to the page around this frame, if that page runs the SDK and may embed us. */
export function frameTransport(allowedOrigins: readonly string[]): Transport | null {
  if (parent === window || !window.name.startsWith(FRAME_NAME_PREFIX)) return null;
  // A snippet's frame starts before the SDK can name it. The name lasts through a reload, unlike the referrer.
  if (window.name === FRAME_NAME_PREFIX)
    window.name += (location.ancestorOrigins?.[0] ?? document.referrer).split("/", 3).join("/");
  // A false claim gains nothing: messages go to, and are taken from, the claimed origin alone.
  const origin = window.name.slice(FRAME_NAME_PREFIX.length);
  if (origin !== location.origin && !isAllowedOrigin(origin, allowedOrigins)) return null;
  // Clients of other embeds post their cart straight to the frame. The SDK makes a command of it.
  addEventListener("message", ({ source, origin: sender, data }) => {
    if (source === parent && sender === origin && data?.messageType === "buildCart")
      tellHost("postedCart", { input: data.payload });
  });
  return (receive) =>
    openChannel<FrameMessages, HostMessages>({ window: () => parent, origin }, TO_FRAME, receive).send;
}

/** Announces the widget until the host answers. `onConnect` runs once, before anything else is sent. */
export function connectToHost(
  transport: Transport,
  handlers: Omit<Handlers<FrameMessages>, "initEmbeddedOptions">,
  onConnect: (options: HostOptions) => void,
): void {
  let retry: ReturnType<typeof setTimeout>;
  const reactions: Handlers<FrameMessages> = {
    ...handlers,
    initEmbeddedOptions(options): void {
      clearTimeout(retry);
      const waiting = unsent;
      unsent = null;
      $hostOptions.set(options);
      if (!waiting) return;
      onConnect(options);
      for (const deliver of waiting) deliver();
    },
  };
  send = transport((name, payload) => reactions[name](payload));

  const announce = (wait: number): void => {
    retry = setTimeout(announce, wait, Math.min(wait * 2, SLOWEST_RETRY_MS));
    send?.("handshake", { version: PROTOCOL_VERSION });
  };
  lifetime.signal.addEventListener("abort", () => clearTimeout(retry));
  announce(FIRST_RETRY_MS);
}
