import { atom, type WritableAtom } from "nanostores";

const NOTICE_MS = 6000;

/** A problem that is shown for a while. */
export const $notice: WritableAtom<string | null> = atom(null);

/** News for screen readers alone. */
export const $announcement: WritableAtom<string> = atom("");

let hiding: ReturnType<typeof setTimeout> | undefined;

export function notify(message: string): void {
  $notice.set(message);
  clearTimeout(hiding);
  hiding = setTimeout(() => $notice.set(null), NOTICE_MS);
}
