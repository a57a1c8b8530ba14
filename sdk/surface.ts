import type { Receive, Send } from "./channel.ts";
import type { FrameMessages } from "./protocol/to-frame.ts";
import type { HostMessages } from "./protocol/to-host.ts";
import type { Target } from "./target.ts";
import type { Options } from "./types.ts";

export interface SurfaceRequest {
  container: HTMLElement;
  target: Target;
  options: Options;
  /** The address of the first screen. */
  address: string;
  /** Others that show the same once the host has answered, which a snippet's frame may be loading already. */
  alike: string[];
  title: string;
  /** Null to follow the content. */
  fixedHeight: (() => number) | null;
  receive: Receive<HostMessages>;
  /** The menu has not come. Called at most once for each attempt to load it. */
  onSilence: () => void;
  /** Aborted when the embed is destroyed. */
  signal: AbortSignal;
}

/** Where the menu is drawn, and the way to talk to it. */
export interface Surface {
  element: HTMLElement;
  send: Send<FrameMessages>;
  /** `minimum` makes room for a dialog over a short page. */
  resize: (size: { content?: number; minimum?: number }) => void;
}
