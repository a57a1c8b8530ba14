// Stand-ins for post-robot's serializer and its old-browser WeakMap. Messages are plain JSON to a real window.
import { ZalgoPromise } from "zalgo-promise/src";

export const serializeMessage = (_window, _origin, message) => JSON.stringify(message);

export const deserializeMessage = (_window, _origin, text) => JSON.parse(text);

export const ProxyWindow = {
  isProxyWindow: () => false,
  toProxyWindow: (window) => ({ awaitWindow: () => ZalgoPromise.resolve(window) }),
};

const NativeWeakMap = globalThis.WeakMap;

export { NativeWeakMap as WeakMap };
