import {
  acknowledgeChangedSpecials,
  type CartChoices,
  createCart,
  deleteCart,
  findBundleSpecials,
  getCart,
  getPosCart,
  lookUpSalesTaxRate,
  optimizeSpecials,
  type Preview,
  updateCart,
  validatePromoCode,
} from "../../../core/contract/carts.ts";
import { ApiError } from "../../http/api-error.ts";
import { type Route, route } from "../../http/route.ts";
import type { Services } from "../../services.ts";
import { checkBag, type PricedBag, priceBag } from "./bag.ts";
import { changeCart } from "./change-cart.ts";
import { placeAddress, previewedCart, previewedPlace, withChoices } from "./choices.ts";
import { lineRoutes } from "./line-handlers.ts";
import { type PresentedCart, presentCart, presentSalesTax, presentTotals } from "./present.ts";
import { presentBundles } from "./present-specials.ts";
import { isCodeValid, NOT_VALID } from "./promo-codes.ts";
import { lockCart, pending, readCart } from "./queries.ts";

export const cartRoutes: Route[] = [
  ...lineRoutes,

  route(createCart, async ({ body }, services) => ({ cart: await changeCart(services, body, {}) })),

  route(getCart, async ({ query }, services) =>
    showBag(services, await readBag(services, query.uuid, query)),
  ),

  route(getPosCart, async ({ query }, services) => ({
    pos_cart: presentTotals(await readBag(services, query.cart_uuid, query)),
  })),

  route(lookUpSalesTaxRate, async ({ query }, services) =>
    presentSalesTax(await readBag(services, query.uuid, query)),
  ),

  route(updateCart, ({ body }, services) => choose(services, body, undefined)),

  route(optimizeSpecials, ({ body }, services) => choose(services, body, body.promo_code)),

  route(validatePromoCode, async ({ query }, services) => {
    const bag = await readBag(services, query.uuid, query);
    const isValid = isCodeValid(bag.priced, query.promo_code);
    return isValid ? showBag(services, bag) : { validations: { promo_code: NOT_VALID } };
  }),

  route(acknowledgeChangedSpecials, async ({ body }, services) => ({
    cart: await changeCart(services, body.uuid, { acknowledges: true }),
  })),

  route(findBundleSpecials, async ({ query: { uuid, touched_product_id: touched } }, services) => {
    const { store, priced } = await readBag(services, uuid, {});
    const bundles = priced.bundles.filter((it) => touched === undefined || it.productIds.includes(touched));
    return { bundle_possibilities: await presentBundles(services, store.id, bundles) };
  }),

  route(deleteCart, async ({ body }, { db, now }) => {
    await db.transaction().execute(async (transaction) => {
      const cart = pending(await lockCart(transaction, body.uuid, now()));
      await transaction.deleteFrom("carts").where("id", "=", cart.id).execute();
    });
    return undefined;
  }),
];

async function readBag({ db, now }: Services, uuid: string, preview: Preview): Promise<PricedBag> {
  const cart = pending(await readCart(db, uuid));
  return priceBag(db, previewedCart(cart, preview), now(), previewedPlace(preview));
}

async function showBag(services: Services, bag: PricedBag): Promise<{ cart: PresentedCart }> {
  return { cart: await presentCart(services, await checkBag(services.db, bag, services.now())) };
}

async function choose(
  services: Services,
  choices: CartChoices,
  typedCode: string | null | undefined,
): Promise<{ cart: PresentedCart }> {
  const before = pending(await readCart(services.db, choices.uuid));
  const address = await placeAddress(services, before, choices.delivery_address);
  const code = typedCode?.trim() || null;
  const cart = await changeCart(services, choices.uuid, {
    fields: (store, row) => ({
      ...withChoices(store, row, choices, address),
      ...(typedCode !== undefined && { promo_code: code }),
    }),
    check: ({ priced }) => {
      // Clients send the cart's code back with other changes, which its lapsing must not block.
      const isNew = code !== null && code !== before.promo_code;
      if (isNew && !isCodeValid(priced, code)) throw new ApiError("promo_code_invalid", NOT_VALID);
    },
  });
  return { cart };
}
