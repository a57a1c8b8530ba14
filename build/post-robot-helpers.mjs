// The few helpers that post-robot takes from belter, whose own modules cannot be shaken down to these.

export const noop = () => {};

export const stringify = String;

export const stringifyError = String;

export const isRegex = (value) => value instanceof RegExp;

export const uniqueID = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function getOrSet(object, key, create) {
  if (!Object.hasOwn(object, key)) object[key] = create();
  return object[key];
}

export function addEventListener(target, type, listener) {
  target.addEventListener(type, listener);
  return { cancel: () => target.removeEventListener(type, listener) };
}

export function safeInterval(work, wait) {
  const timer = setInterval(work, wait);
  return { cancel: () => clearInterval(timer) };
}

/** Only for a namespace per script, which the build switches off. */
export const getCurrentScriptUID = noop;
