import * as v from "valibot";
import type { RejectedItem } from "../../core/contract/carts.ts";
import { CUSTOMER_TYPES } from "../../core/model/customer-type.ts";
import { parseBirthDate, parsePhone } from "../../core/rules/customer.ts";
import { isAllowedOrigin } from "../../core/rules/origins.ts";
import { t } from "../../core/words/t.ts";
import { FRAME_NAME_PREFIX } from "../../sdk/protocol/handshake.ts";
import type { BuildCartResult, PriceId } from "../../sdk/types.ts";
import { api } from "../api/request.ts";
import { MESSAGES } from "../copy/messages.ts";
import { $hostOptions, tellHost } from "../host/connection.ts";
import { trackLineChange } from "../state/analytics.ts";
import { $keptCart, acceptCart, cartUuid, inTurn } from "../state/bag.ts";
import { findLine, reportRefusal } from "../state/bag-lines.ts";
import { customerTypeFor } from "../state/customer-type.ts";
import { closeDialog, openBag } from "../state/dialogs.ts";
import { notify } from "../state/notices.ts";
import { findSentOrder } from "../state/order-search.ts";
import { appMode, canShopAt, page, profile } from "../state/page.ts";
import {
  $cartBuild,
  $partnerOptions,
  type CartBuild,
  type PartnerOptions,
} from "../state/partner-options.ts";
import { PATHS } from "../state/paths.ts";
import { $route, navigate } from "../state/route.ts";
import { deviceId } from "../state/visitor.ts";
import { isEdited, isOnReceipt, noteHostCart, sentBefore, standingOrderOf } from "./host-cart.ts";
import { BagItem, read, refuse, WholeNumber } from "./host-input.ts";

const Text = v.nullish(
  v.pipe(v.union([v.string(), v.number()], "Must be text"), v.transform(String), v.trim(), v.maxLength(300)),
);
const Flag = v.nullish(v.boolean("Must be true or false"));
const Fields = v.nullish(v.record(v.string(), v.unknown(), "Must be an object"));

const Request = v.object(
  {
    storeId: WholeNumber,
    customerType: v.nullish(v.picklist(CUSTOMER_TYPES, 'Must be "adult_use" or "medical"')),
    // The server judges each weight, so that a misspelt one costs one line and not the whole bag.
    products: v.array(
      v.object({ ...BagItem.entries, priceId: Text }),
      'Must be a list such as [{productId: 1, priceId: "each", count: 1}]',
    ),
    user: v.nullish(
      v.object(
        v.entriesFromList(["firstName", "lastName", "birthDate", "phone", "email", "externalId"], Text),
      ),
    ),
    options: v.nullish(
      v.object({
        theme: Fields,
        font: Fields,
        redirectUrl: v.nullish(
          v.pipe(v.string(), v.regex(/^(https?:\/\/\S+)?$/i, "Must be a full http(s) address")),
        ),
        disableAuthFeatures: Flag,
        disableLoadingSpinner: Flag,
        disableWeightSelection: Flag,
        disablePrepayment: Flag,
        disableMarketingCheckoutAgreements: Flag,
      }),
    ),
  },
  "Must be an object with storeId and products",
);

type Request = v.InferOutput<typeof Request>;

function withoutBlanks(fields: object): object {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== null && value !== undefined && value !== ""),
  );
}

/** A detail that cannot be read is left for the shopper to type, and costs them nothing else. */
function partnerOptionsOf({ user, options }: Request): PartnerOptions {
  const { theme, font, ...flags } = options ?? {};
  const details = user && {
    ...user,
    phone: parsePhone(user.phone ?? ""),
    birthDate: parseBirthDate(user.birthDate ?? ""),
  };
  return withoutBlanks({
    ...flags,
    user: details && withoutBlanks(details),
    theme: (theme || font) && { ...(theme ?? ($hostOptions.get()?.theme as object)), ...(font && { font }) },
  });
}

/** A headless page is open to the sites of several stores, so each store is asked about this one. */
async function checkStore(id: number): Promise<void> {
  const { store } = await api("GET /stores/:id", { params: { id } });
  const host = window.name.slice(FRAME_NAME_PREFIX.length);
  if (profile().hasMenu) {
    if (!page().storeIds.includes(id))
      refuse("invalid_command", `storeId: This menu does not sell from store ${id}.`);
  } else if (host !== location.origin && !isAllowedOrigin(host, store.allowed_origins)) {
    refuse("invalid_command", `storeId: Add ${host} to the allowed_origins of store ${id}.`);
  }
  if (!canShopAt(store)) refuse("shopping_disabled", MESSAGES.shoppingDisabled);
}

function askedIn({ storeId, customerType, products, user }: Request): string {
  return JSON.stringify([
    storeId,
    customerType,
    user?.externalId,
    products.map((it) => [it.productId, it.priceId, it.count]),
  ]);
}

function replaceLines(request: Request): Promise<RejectedItem[]> {
  const { storeId, products } = request;
  return inTurn(async () => {
    const lines = products.map(({ productId, priceId, count }) => ({
      product_id: productId,
      price_id: priceId || undefined,
      count: count ?? undefined,
    }));
    const body = {
      store_id: storeId,
      customer_type: request.customerType ?? customerTypeFor(storeId),
      cart_uuid: cartUuid(),
      app_mode: appMode(),
      j_device_id: deviceId(),
      products: lines,
    };
    const { cart, rejected } = await api("PUT /cart_products", { body });
    const old = $keptCart.get().cart;
    acceptCart(cart);
    noteHostCart(askedIn(request), cart, rejected);

    // Hosts send the same cart on every load, so only what changed is news to their trackers.
    const kept = old?.store.id === storeId ? old : null;
    for (const line of old?.products ?? []) {
      if (old && !(kept && findLine(cart, line.id, line.price_id)))
        trackLineChange(line, undefined, old.store);
    }
    for (const line of cart.products)
      trackLineChange(findLine(kept, line.id, line.price_id), line, cart.store);
    return rejected;
  });
}

/** After a reload. The lines are left alone, since the shopper may have changed or ordered them. */
export function resumeCart(input: unknown): void {
  $partnerOptions.set(partnerOptionsOf(read(Request, input)));
}

/** Until this page has had its bag, a cart that is like the last is the host repeating itself after a reload. */
let hasBag = false;

/** Replaces the bag with the host's. What cannot be had is told to the shopper and to the host alike. */
export async function buildCart(input: unknown): Promise<BuildCartResult> {
  let outcome: Omit<CartBuild, "status"> = {
    problems: [t("We could not load your items. Please go back and try again.")],
  };
  try {
    const request = read(Request, input);
    $partnerOptions.set(partnerOptionsOf(request));
    $cartBuild.set({ status: "building", problems: [] });
    await checkStore(request.storeId);
    // In its turn, so that the bag and the shopper are known. An order that had no answer may be this very cart.
    const wasJustFound = await inTurn(async () => {}).then(findSentOrder);
    const earlier = hasBag && !wasJustFound ? null : sentBefore(askedIn(request));
    const orderUuid = earlier && (await standingOrderOf(earlier));
    if (orderUuid) {
      outcome = { problems: [], repeat: { orderUuid, build: () => orderAgain(input) } };
      if (!isOnReceipt()) navigate(`${PATHS.receipt}/${orderUuid}`, { replace: true });
      return resultOf(earlier.rejected);
    }

    const rejected = earlier && isEdited(earlier) ? earlier.rejected : await replaceLines(request);
    const problems = problemsOf(rejected);
    const isNoNews = earlier?.cartUuid === cartUuid() && `${problems}` === `${problemsOf(earlier.rejected)}`;
    // A host may well empty its own cart once the order is placed.
    const keepsReceipt = isOnReceipt() && (wasJustFound || request.products.length === 0);
    const keepsScreen = isNoNews && (isOnReceipt() || $route.get().path.startsWith(`${PATHS.bag}/`));
    if (!keepsReceipt && !keepsScreen) showBag(problems);
    hasBag = true;
    outcome = { problems };
    if (problems.length > 0) tellHost("error", { code: "items_rejected", message: problems.join(" ") });
    return resultOf(rejected);
  } finally {
    $cartBuild.set({ status: "built", ...outcome });
  }
}

function orderAgain(input: unknown): void {
  hasBag = true;
  buildCart(input).catch(reportRefusal);
}

function resultOf(rejected: RejectedItem[]): BuildCartResult {
  return {
    rejected: rejected.map(({ product_id, price_id, count, added_count, code, error }) => ({
      productId: product_id,
      priceId: (price_id ?? undefined) as PriceId | undefined,
      count,
      addedCount: added_count,
      code,
      message: error,
    })),
  };
}

/** A product that we do not know has no name to give, so those are counted. */
function problemsOf(rejected: RejectedItem[]): string[] {
  const named = rejected.filter(({ code }) => code !== "product_not_found");
  const unknown = rejected.length - named.length;
  const counted = t("{unknown, plural, one {# item is} other {# items are}} not on this store’s menu.", {
    unknown,
  });
  return [...new Set(named.map(({ error }) => error)), ...(unknown > 0 ? [counted] : [])];
}

function showBag(problems: string[]): void {
  if (profile().hasMenu) {
    if (profile().opensBagAfterAdd) openBag();
    if (problems.length > 0) notify(problems.join(" "));
  } else {
    closeDialog();
    navigate(PATHS.menu, { replace: true });
  }
}
