import type { ApiFailure } from "../../../client/failure.ts";
import type { SignedIn, User } from "../../../core/contract/accounts.ts";
import { t } from "../../../core/words/t.ts";
import { forgetQueries } from "../../api/query-cache.ts";
import { api } from "../../api/request.ts";
import { $endedToken, $token } from "../../api/token.ts";
import { $hostOptions, tellHost } from "../../host/connection.ts";
import { lifetime } from "../../host/lifetime.ts";
import { knowAge } from "../../state/age-gate.ts";
import { acceptCart, bagKey, cartUuid, inTurn, reloadBag } from "../../state/bag.ts";
import { $form, EMPTY_FORM } from "../../state/checkout-form.ts";
import { notify } from "../../state/notices.ts";
import { page } from "../../state/page.ts";
import {
  $sessionKnown,
  $user,
  allowsAccounts,
  SESSION_KEY,
  type StoredSession,
  storedSession,
} from "../../state/session.ts";
import { writeStored } from "../../state/storage.ts";
import { forgetDevice } from "../../state/visitor.ts";
import { ageOf, storeIdHere } from "./facts.ts";
import { keepRenewed, updateStored } from "./renewal.ts";

const RETRY_MS = 5000;

/** What this browser keeps beside a bag, by the ends of their keys. */
const KEPT_WITH_BAG = ["-details", "-last-order", "-host-cart", "-promo-code", "-cash-back", "-prompts"];

/** Never stored: a visit on which the host hands over no token finds nobody signed in. */
let hosted: { idToken?: string | undefined; token?: string | undefined } = {};
/** The token that the user and the bag on screen belong to. */
let settled: string | null = null;
let stopRenewing: (() => void) | undefined;
lifetime.signal.addEventListener("abort", () => stopRenewing?.());

/** Brings the user and the bag in line with the host's token, or else the stored one. Run it in the bag's turn. */
export async function settleSession(): Promise<void> {
  try {
    await followHost();
    await follow(hosted.token ?? storedSession()?.token ?? null);
  } catch (error) {
    if ((error as ApiFailure).isInconclusive) setTimeout(() => inTurn(settleSession), RETRY_MS);
  }
  $sessionKnown.set(true);
}

export function enterSession({ token, expires_at }: SignedIn): Promise<void> {
  writeStored(SESSION_KEY, { token, expiresAt: Date.parse(expires_at) } satisfies StoredSession);
  return inTurn(settleSession);
}

/** This browser forgets the session even when the server cannot be told. */
export function signOut(): Promise<void> {
  return inTurn(async () => {
    await revoke();
    forget($token.get());
    await settleSession();
  });
}

async function revoke(): Promise<void> {
  const token = $token.get();
  // So that a refusal is no news.
  settled = null;
  if (token) await api("DELETE /sessions", {}).catch(() => {});
}

function forget(token: string | null): void {
  if (hosted.token === token) hosted.token = undefined;
  if (storedSession()?.token === token) writeStored(SESSION_KEY, null);
}

async function followHost(): Promise<void> {
  const idToken = allowsAccounts() ? $hostOptions.get()?.cognitoToken : undefined;
  const hasEnded = hosted.token !== undefined && hosted.token === $endedToken.get();
  if (idToken === hosted.idToken && !hasEnded) return;
  if (hosted.token && !hasEnded) await revoke();
  hosted = { idToken };
  if (!idToken) return;
  try {
    const body = { cognito_token: idToken, store_id: storeIdHere() ?? page().storeIds[0] };
    hosted.token = (await api("POST /sessions", { body })).token;
  } catch (error) {
    const { message, isInconclusive } = error as ApiFailure;
    tellHost("error", { code: "sign_in_failed", message });
    if (!isInconclusive) return;
    hosted = {};
    setTimeout(() => inTurn(settleSession), RETRY_MS);
  }
}

async function follow(token: string | null): Promise<void> {
  const before = $user.get();
  const hasEnded = token !== null && token === $endedToken.get();
  if (token === settled && token === $token.get() && !hasEnded && Boolean(token) === Boolean(before)) return;
  // The stored token read the bag before the host had said that it is not to be used.
  if (!before && $token.get() && $token.get() !== token) void reloadBag();
  $token.set(token);
  const user = token && !hasEnded ? (await api("GET /whoami", {})).user : null;
  if (!user) {
    if (token && token === settled) notify(t("You have been signed out."));
    forget(token);
    $token.set(null);
  }
  if (before ? before.id !== user?.id : token && !user) leaveNothing();
  settled = user && token;
  $user.set(user);
  if (before?.id !== user?.id) forgetQueries();
  stopRenewing?.();
  if (!user || lifetime.signal.aborted) return;
  stopRenewing = keepRenewed();
  await takeUpBag();
}

function leaveNothing(): void {
  acceptCart(null);
  for (const ending of KEPT_WITH_BAG) writeStored(bagKey() + ending, null);
  forgetDevice();
  $form.set(EMPTY_FORM);
}

async function takeUpBag(): Promise<void> {
  const { store, storeIds, mode } = page();
  const query = { uuid: cartUuid() ?? undefined, store_id: store?.id, app_mode: mode };
  const { cart } = await api("GET /carts/get_for_user", { query });
  if (cart && storeIds.includes(cart.store.id)) acceptCart(cart);
}

$user.listen((user: User | null) => {
  if (!user) return;
  const age = ageOf(user);
  knowAge(age);
  if (storedSession()?.age !== age) updateStored({ age }, $token.get());
});
