// Stand-ins for post-robot's serializer and its old-browser WeakMap. Messages are plain JSON to a real window.
import { ZalgoPromise } from "zalgo-promise/src";

export const serializeMessage = (_window, _origin, message) => JSON.stringify(message);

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
