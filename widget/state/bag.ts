import { atom, type WritableAtom } from "nanostores";
import { ApiFailure } from "../../client/failure.ts";
import type { Cart } from "../../core/contract/cart-shapes.ts";
import type { PublicStore } from "../../core/contract/stores.ts";
import { sum } from "../../core/model/money.ts";
import { t } from "../../core/words/t.ts";
import { api } from "../api/request.ts";
import { tellHost } from "../host/connection.ts";
import { lifetime } from "../host/lifetime.ts";
import { notify } from "./notices.ts";
import { appMode, page, profile } from "./page.ts";
import { $sessionKnown } from "./session.ts";
import { readStored, writeStored } from "./storage.ts";

export interface BagProps {
  cart: Cart;
  /** The cart's store, which need not be the one whose menu is on screen. */
  store: PublicStore;
}

const FRESH_MS = 2000;

export interface KeptCart {
  /** The server's last word, which stays through an outage. Null for a cart with no lines too. */
  cart: Cart | null;
  status: "loading" | "ready" | "failed";
}

interface StoredCart {
  uuid: string;
  /** Differs after every change, which is what wakes other tabs. */
  changedAt: number;
}

export const $keptCart: WritableAtom<KeptCart> = atom({ cart: null, status: "loading" });

let loadedAt = 0;
let queue: Promise<unknown> = Promise.resolve();

export function bagKey(): string {
  return `cart-${appMode()}-${page().partner}`;
}

export function cartUuid(): string | null {
  return readStored<StoredCart>(bagKey())?.uuid ?? null;
}

export function itemCount(cart: Cart | null): number {
  return sum(cart?.products.map((line) => line.count) ?? []);
}

/** Runs bag work one piece at a time, so that quick taps make one cart and answers cannot cross. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** The cart was ordered or deleted, here or in another tab. */
export function isCartGone(error: unknown): boolean {
  return error instanceof ApiFailure && ["cart_not_pending", "cart_not_found"].includes(error.code);
}

/** Takes the server's answer to a change. An emptied cart keeps its id, and with it the shopper's choices. */
export function acceptCart(cart: Cart | null): void {
  writeStored(bagKey(), cart && ({ uuid: cart.uuid, changedAt: Date.now() } satisfies StoredCart));
  showCart(cart);
}

function showCart(answer: Cart | null): void {
  // A headless page may be sent the cart of any store that allows its host.
  if (answer && profile().hasMenu && !page().storeIds.includes(answer.store.id)) {
    acceptCart(null);
    notify(t("{store} no longer takes orders on this site.", { store: answer.store.name }));
    return;
  }
  const cart = answer && answer.products.length + answer.unavailable_products.length > 0 ? answer : null;
  loadedAt = Date.now();
  $keptCart.set({ cart, status: "ready" });
}

export function reportBag(): void {
  const { cart, status } = $keptCart.get();
  if (status !== "ready") return;
  const total = cart?.pos_cart.total ?? 0;
  tellHost("bagChange", { cartId: cartUuid(), count: itemCount(cart), total });
}

export function reloadBag(): Promise<void> {
  return inTurn(async () => {
    const uuid = cartUuid();
    try {
      showCart(uuid ? (await api("GET /carts", { query: { uuid } })).cart : null);
    } catch (error) {
      if (!isCartGone(error)) return $keptCart.set({ ...$keptCart.get(), status: "failed" });
      // A shopper's cart is not found until their host has signed them in.
      const mayBeOwned = (error as ApiFailure).code === "cart_not_found" && !$sessionKnown.get();
      (mayBeOwned ? showCart : acceptCart)(null);
    }
  });
}

export async function refreshBag(): Promise<void> {
  if (Date.now() - loadedAt > FRESH_MS || $keptCart.get().status === "failed") await reloadBag();
}

/** Falls back on the host's copy of the id, when this frame's own storage was wiped. */
export function adoptCart(uuid: string | null | undefined): void {
  if (!uuid || cartUuid()) return;
  writeStored(bagKey(), { uuid, changedAt: Date.now() } satisfies StoredCart);
  $keptCart.set({ cart: null, status: "loading" });
  void reloadBag();
}

/** Loads the bag, and keeps it in step with other tabs and with time spent away. */
export function watchBag(): void {
  const { signal } = lifetime;
  addEventListener("storage", ({ key }) => key === bagKey() && void reloadBag(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && void reloadBag(), { signal });
  addEventListener("online", () => void refreshBag(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || void refreshBag(), { signal });
  void reloadBag();
}
