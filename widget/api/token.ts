import { atom, type WritableAtom } from "nanostores";

/** The signed-in shopper's token, which goes with every request. */
export const $token: WritableAtom<string | null> = atom(null);

/** The last token that the server turned away. */
export const $endedToken: WritableAtom<string | null> = atom(null);
