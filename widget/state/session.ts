import { atom, computed, type ReadableAtom, type WritableAtom } from "nanostores";
import type { User } from "../../core/contract/accounts.ts";
import { api } from "../api/request.ts";
import { $endedToken, $token } from "../api/token.ts";
import { $hostOptions, tellHost } from "../host/connection.ts";
import { $dialog } from "./dialogs.ts";
import { profile } from "./page.ts";
import { $partnerOptions } from "./partner-options.ts";
import { readStored } from "./storage.ts";

export const SESSION_KEY = "user_session";

export interface StoredSession {
  token: string;
  expiresAt: number;
  /** So that the age gate need not wait for the server. */
  age?: number;
}

/** Null for a guest, and until `$sessionKnown`. */
export const $user: WritableAtom<User | null> = atom(null);

/** False on the server, and until the host and the server have said who is here. */
export const $sessionKnown: WritableAtom<boolean> = atom(false);

const $hostForbids = computed([$hostOptions, $partnerOptions], (host, partner) =>
  Boolean(host?.disableAuthFeatures || partner.disableAuthFeatures),
);

/** Whether anything may speak of accounts. False until that is known, so that no prompt comes and goes. */
export const $accountsOn: ReadableAtom<boolean> = computed(
  [$sessionKnown, $hostForbids],
  (isKnown) => isKnown && allowsAccounts(),
);

export function allowsAccounts(): boolean {
  return profile().hasAccounts && !$hostForbids.get();
}

export function storedSession(): StoredSession | null {
  return allowsAccounts() ? readStored<StoredSession>(SESSION_KEY) : null;
}

/** What to do once the open account dialog has done its work. */
export const $afterwards: WritableAtom<(() => void) | undefined> = atom(undefined);

/** Opens the sign-in dialog, or asks a host that owns sign-in. Only our own dialog goes on to `then`. */
export function openSignIn(then?: () => void): void {
  $afterwards.set(then);
  if ($hostOptions.get()?.hostSignsIn) tellHost("authEvent", { name: "initiateExternalAuth" });
  else $dialog.set("login");
}

/** For when something that the user's record shows has changed. A failure leaves the record as it was. */
export async function refreshUser(): Promise<void> {
  const token = $token.get();
  const answer = token ? await api("GET /whoami", {}).catch(() => null) : null;
  if (!answer || token !== $token.get()) return;
  if (answer.user) $user.set(answer.user);
  else $endedToken.set(token);
}
