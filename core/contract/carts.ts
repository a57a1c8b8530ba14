import * as v from "valibot";
import { Count, Label } from "../model/fields.ts";
import { WEIGHTS } from "../model/weights.ts";
import { APP_MODES } from "../modes.ts";
import { Cart, CartProduct, PosCart } from "./cart-shapes.ts";
import { endpoint } from "./endpoint.ts";
import { IdIn, NumberIn, SecretId } from "./wire.ts";

const PriceId = v.picklist(WEIGHTS);
const ProductParams = v.object({ product_id: IdIn });
const CartAnswer = v.object({ cart: Cart });

const NewCart = v.object({
  store_id: IdIn,
  /** Kept for reports. A claimed mode grants nothing. */
  app_mode: v.nullish(v.picklist(APP_MODES), "default"),
  j_device_id: v.nullish(Label),
});

export type NewCart = v.InferOutput<typeof NewCart>;

export const createCart = endpoint({
  method: "POST",
  path: "/carts",
  access: "anyone",
  rateLimit: "cart",
  body: NewCart,
  response: CartAnswer,
});

export const getCart = endpoint({
  method: "GET",
  path: "/carts",
  access: "anyone",
  query: v.object({ uuid: SecretId }),
  response: CartAnswer,
});

export const deleteCart = endpoint({
  method: "DELETE",
  path: "/carts",
  access: "anyone",
  rateLimit: "cart",
  body: v.object({ uuid: SecretId }),
});

export const getPosCart = endpoint({
  method: "GET",
  path: "/pos_cart",
  access: "anyone",
  query: v.object({ cart_uuid: SecretId }),
  response: v.object({ pos_cart: PosCart }),
});

export const addCartProduct = endpoint({
  method: "POST",
  path: "/cart_products",
  access: "anyone",
  rateLimit: "cart",
  body: v.object({
    ...NewCart.entries,
    cart_uuid: v.nullish(SecretId),
    product: v.object({ product_id: IdIn, price_id: PriceId, count: v.optional(IdIn, 1) }),
  }),
  response: v.object({ cart_uuid: v.string(), cart: Cart }),
});

export const updateCartProduct = endpoint({
  method: "PATCH",
  path: "/cart_products/:product_id",
  access: "anyone",
  rateLimit: "cart",
  params: ProductParams,
  body: v.object({
    cart_uuid: SecretId,
    product: v.object({ price_id: PriceId, count: v.pipe(NumberIn, Count) }),
  }),
  response: v.object({ cart_product: v.nullable(CartProduct), cart: Cart }),
});

export const deleteCartProduct = endpoint({
  method: "DELETE",
  path: "/cart_products/:product_id",
  access: "anyone",
  rateLimit: "cart",
  params: ProductParams,
  body: v.object({ cart_uuid: SecretId, price_id: PriceId }),
  response: CartAnswer,
});

export const deleteUnavailableProducts = endpoint({
  method: "DELETE",
  path: "/cart_products/unavailable",
  access: "anyone",
  rateLimit: "cart",
  body: v.object({ cart_uuid: SecretId }),
  response: CartAnswer,
});
