import { atom, type WritableAtom } from "nanostores";

/** Text that this device remembers and its tabs share. Where storage is denied it lasts until the page closes. */
export function saved(name: string): WritableAtom<string | null> {
  const key = `coldframe.console.${name}`;
  const $value = atom(unlessDenied(() => localStorage.getItem(key)));
  $value.listen((value) =>
    unlessDenied(() => (value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value))),
  );
  addEventListener("storage", (event) => {
    if (event.key === key) $value.set(event.newValue);
  });
  return $value;
}

function unlessDenied<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export const $token = saved("token");
