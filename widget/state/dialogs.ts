import { atom, type WritableAtom } from "nanostores";

export type DialogName = "login" | "register" | "logout" | "phoneCode" | "bag" | "replaceCart" | "cartAlerts";

export const $dialog: WritableAtom<DialogName | null> = atom(null);

export function openBag(): void {
  $dialog.set("bag");
}

export function closeDialog(): void {
  $dialog.set(null);
}
