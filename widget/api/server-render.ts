import { type Context, createContext } from "react";
import type { ApiAnswer } from "./request.ts";

export interface PageMeta {
  title: string;
  description?: string | null | undefined;
  status?: 200 | 404 | 503;
}

/** What one render on the server was given, and what it found out. */
export interface ServerRender {
  answers: Record<string, ApiAnswer>;
  /** Paths that were asked for and have no answer yet. */
  missing: Set<string>;
  /** The lazy modules that were drawn, which the browser needs before it hydrates. */
  modules: Set<string>;
  meta?: PageMeta;
  redirect?: string;
}

/** Null in a browser. */
export const ServerRenderContext: Context<ServerRender | null> = createContext<ServerRender | null>(null);
