import type { Embed, Events } from "./types.ts";

export interface Emitter extends Pick<Embed, "on" | "off"> {
  emit: <Name extends keyof Events>(name: Name, event: Events[Name]) => void;
  has: (name: keyof Events) => boolean;
}

type Listener = (event: never) => void;

/** Runs the page's own code. Its error is still the page's to see, but must not stop ours. */
export function runGuarded(work: () => void): void {
  try {
    work();
  } catch (error) {
    // Not `reportError`, which is a name that pages often use for a function of their own.
    queueMicrotask(() => {
      throw error;
    });
  }
}

/** `onChange` hears of every listener that is added or removed. */
export function createEmitter(onChange: (name: keyof Events) => void): Emitter {
  const listeners = new Map<keyof Events, Set<Listener>>();
  const off = (name: keyof Events, listener: Listener): void => {
    if (listeners.get(name)?.delete(listener)) onChange(name);
  };
  return {
    on(name, listener): () => void {
      listeners.set(name, (listeners.get(name) ?? new Set<Listener>()).add(listener));
      onChange(name);
      return () => off(name, listener);
    },
    off,
    emit(name, event): void {
      for (const listener of [...(listeners.get(name) ?? [])]) runGuarded(() => listener(event as never));
    },
    has: (name) => Boolean(listeners.get(name)?.size),
  };
}
