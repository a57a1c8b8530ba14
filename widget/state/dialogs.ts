import { atom, type WritableAtom } from "nanostores";
import type { ReactElement } from "react";

export type DialogName =
  "screen" | "login" | "register" | "logout" | "phoneCode" | "bag" | "replaceCart" | "cartAlerts";

export const $dialog: WritableAtom<DialogName | null> = atom(null);

/** The dialog that a screen made itself, drawn while `$dialog` is "screen". */
export const $screenDialog: WritableAtom<ReactElement | null> = atom(null);

export function showDialog(dialog: ReactElement): void {
  $screenDialog.set(dialog);
  $dialog.set("screen");
}

export function openBag(): void {
  $dialog.set("bag");
}

export function closeDialog(): void {
  $dialog.set(null);
}
