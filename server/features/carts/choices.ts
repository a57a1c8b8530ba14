import type { CartChoices, Preview } from "../../../core/contract/carts.ts";
import type { AddressIn } from "../../../core/contract/delivery.ts";
import type { DeliveryAddress, Destination, ReservationMode } from "../../../core/model/fulfilment.ts";
import type { Store } from "../../../core/model/store.ts";
import { modeWord, offeredModes } from "../../../core/rules/mode-settings.ts";
import { t } from "../../../core/words/t.ts";
import { ApiError } from "../../api-error.ts";
import { storedAddress } from "../../db/stored/orders.ts";
import type { CartRow } from "../../db/tables.ts";
import type { Services } from "../../services.ts";
import { verifyAddress } from "../delivery/verify-address.ts";
import { requireStore } from "../stores/queries.ts";
import { withCustomerType } from "./customer-type.ts";
import { checkPayment, tipFields } from "./payment.ts";
import { addressOf } from "./queries.ts";

const ADDRESS_PARTS = ["street", "street2", "city", "state_code", "zipcode"] as const;

/** Undefined keeps the cart's address and null clears it. */
export type AddressChange = DeliveryAddress | null | undefined;

/** May wait on the geocoder, so it runs before the transaction. */
export async function placeAddress(
  services: Services,
  cart: CartRow,
  given: AddressIn | null | undefined,
): Promise<AddressChange> {
  if (!given) return given;
  // A form that was left empty is no address.
  if (!given.street.trim()) return undefined;
  const known = addressOf(cart);
  if (known && ADDRESS_PARTS.every((part) => (known[part] ?? "") === given[part])) return known;
  return verifyAddress(services, await requireStore(services.db, cart.store_id), given);
}

/** The cart with the shopper's choices made, or a refusal of one that the store does not offer. */
export function withChoices(
  store: Store,
  cart: CartRow,
  choices: Omit<CartChoices, "delivery_address" | "reservation_mode"> & {
    reservation_mode?: ReservationMode | undefined;
  },
  address: AddressChange,
): CartRow {
  const { reservation_mode: mode = cart.reservation_mode, payment_method: method } = choices;
  if (cart.kiosk_id !== null && mode !== "kiosk") {
    throw new ApiError("mode_unavailable", t("An order from a kiosk is collected at the counter."));
  }
  if (cart.kiosk_id === null && choices.reservation_mode && !offeredModes(store).some((it) => it === mode)) {
    const message = t("{store} does not take {mode} orders online.", {
      store: store.name,
      mode: modeWord(store, mode),
    });
    throw new ApiError("mode_unavailable", message);
  }
  return {
    ...withCustomerType(store, cart, choices.customer_type),
    ...(choices.customer_type === null && { customer_type: null }),
    reservation_mode: mode,
    ...(choices.non_resident !== undefined && { non_resident: choices.non_resident ? 1 : 0 }),
    ...(address !== undefined && { delivery_address: address && storedAddress.write(address) }),
    ...(choices.user_group_special_id !== undefined && { group_special_id: choices.user_group_special_id }),
    ...tipFields(store, mode, choices),
    ...(method !== undefined && {
      payment_method: method === null ? null : checkPayment(store, mode, method),
    }),
  };
}

export function previewedCart(cart: CartRow, preview: Preview & { promo_code?: string }): CartRow {
  const { reservation_mode = cart.reservation_mode, payment_method = cart.payment_method } = preview;
  const promo_code = preview.promo_code?.trim() ?? cart.promo_code;
  const group_special_id = preview.user_group_special_id ?? cart.group_special_id;
  const customer_type = preview.customer_type ?? cart.customer_type;
  // Savings that differ because of the preview are no news.
  const isSame =
    reservation_mode === cart.reservation_mode &&
    customer_type === cart.customer_type &&
    promo_code === cart.promo_code &&
    group_special_id === cart.group_special_id;
  const seen_savings = isSame ? cart.seen_savings : null;
  return {
    ...cart,
    customer_type,
    reservation_mode,
    payment_method,
    promo_code,
    group_special_id,
    seen_savings,
  };
}

export function previewedPlace(preview: Preview): Destination | undefined {
  const { zipcode = null, lat = null, lng = null } = preview.delivery_address ?? preview;
  return zipcode === null && lat === null ? undefined : { zipcode, lat, lng };
}
