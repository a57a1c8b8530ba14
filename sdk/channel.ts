import * as v from "valibot";
import { toJson } from "./json.ts";
import { sharedSet } from "./shared-set.ts";

export type Handlers<Messages> = { [Name in keyof Messages]: (payload: Messages[Name]) => void };

export type Send<Messages> = <Name extends keyof Messages & string>(
  name: Name,
  payload: Messages[Name],
) => void;

export type Receive<Messages> = Send<Messages>;

export interface Channel<Outgoing> {
  send: Send<Outgoing>;
  close: () => void;
}

interface Peer {
  /** Read on every message: a frame that is moved in the page comes back as another window. */
  window: () => Window | null;
  /** One exact origin. Given a list or a pattern, post-robot sends to whoever answers. */
  origin: string;
}

/** Accepts a message event, after making sure that its sender is listened to. */
type Gate = (event: MessageEvent) => boolean;

/** post-robot's wire key, as the build renames it. */
const WIRE_KEY = "__coldframe_channel__";

/** Two copies of the SDK share post-robot's listener, so they must share these too. */
function gates(): Set<Gate> {
  return sharedSet<Gate>(WIRE_KEY);
}

/** Keeps look-alikes from strangers away from post-robot, which answers some and throws on others. */
function screenMessage(event: MessageEvent): void {
  if (typeof event.data !== "string" || !event.data.includes(WIRE_KEY)) return;
  if (![...gates()].some((gate) => gate(event))) event.stopImmediatePropagation();
}

/**
 * Talks to one window at one origin. Every message is fire-and-forget: post-robot's replies time out when
 * the other side is merely busy, so whatever needs an answer carries an id of its own.
 */
export function openChannel<Incoming, Outgoing>(
  peer: Peer,
  schemas: { [Name in keyof Incoming]: v.GenericSchema<unknown, Incoming[Name]> },
  receive: Receive<Incoming>,
): Channel<Outgoing> {
  // Imported on use, because it throws in Node and starts listening as soon as it loads.
  const loading = import("post-robot").then((module) => module.default);
  let robot: Awaited<typeof loading> | undefined;
  let bound: Window | null = null;
  let listeners: { cancel: () => void }[] = [];
  let closed = false;

  const bind = (target: Window | null): void => {
    if (!robot || target === bound) return;
    for (const listener of listeners) listener.cancel();
    listeners = [];
    bound = target;
    if (!target) return;
    for (const name of Object.keys(schemas) as (keyof Incoming & string)[]) {
      const listener = async ({ data }: { data: unknown }): Promise<void> => {
        const parsed = v.safeParse(schemas[name], data);
        // post-robot would swallow what a handler throws.
        if (parsed.success)
          queueMicrotask(() => closed || receive(name, parsed.output as Incoming[typeof name]));
      };
      listeners.push(robot.on(name, { window: target, domain: peer.origin }, listener));
    }
  };

  const gate: Gate = ({ source, origin }) => {
    if (!source || source !== peer.window() || origin !== peer.origin) return false;
    bind(peer.window());
    return true;
  };
  gates().add(gate);
  addEventListener("message", screenMessage, true);
  loading.then(
    (loaded) => {
      robot = loaded;
    },
    // The host notices the silence and says so.
    () => {},
  );

  return {
    send(name, payload): void {
      // One value that JSON cannot hold would break every later send to this window.
      const data = JSON.parse(toJson(payload));
      // The published types ask for `fireAndForget` to be both true and false.
      const options = { domain: peer.origin, fireAndForget: true } as { domain: string };
      const target = peer.window();
      loading
        .then((loaded) => (target && !closed ? loaded.send(target, name, data, options) : undefined))
        // The window went away; its successor starts with a handshake.
        .catch(() => {});
    },
    close(): void {
      closed = true;
      bind(null);
      gates().delete(gate);
    },
  };
}
