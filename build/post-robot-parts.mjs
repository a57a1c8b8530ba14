// Stand-ins for post-robot's serializer, greeting and old-browser helpers. Messages are plain JSON to a real window.
import { ZalgoPromise } from "zalgo-promise/src";
import { toJson } from "../sdk/json.ts";

export const serializeMessage = (_window, _origin, message) => toJson(message);

export const deserializeMessage = (_window, _origin, text) => JSON.parse(text);

export const ProxyWindow = {
  isProxyWindow: () => false,
  toProxyWindow: (window) => ({ awaitWindow: () => ZalgoPromise.resolve(window) }),
};

class WindowMap extends WeakMap {
  getOrSet(window, create) {
    if (!this.has(window)) this.set(window, create());
    return this.get(window);
  }
}

export { WindowMap as WeakMap };

// Our own handshake does the greeting's job. That one is posted to any origin, and holds messages behind timers.
export const initHello = () => {};
export const awaitWindowHello = () => {};
export const sayHello = () => ZalgoPromise.reject(new Error("Name one exact origin"));
