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
} from "../../core/contract/carts.ts";
import { ApiError } from "../api-error.ts";
import type { Visitor } from "../features/auth/visitor.ts";
import { checkBag, type PricedBag, priceBag } from "../features/carts/bag.ts";
import { changeCart } from "../features/carts/change-cart.ts";
import { placeAddress, previewedCart, previewedPlace, withChoices } from "../features/carts/choices.ts";
import { checkGroupChoice } from "../features/carts/group-choice.ts";
import {
  type PresentedCart,
  presentCart,
  presentSalesTax,
  presentTotals,
} from "../features/carts/present.ts";
import { presentBundles } from "../features/carts/present-specials.ts";
import { isCodeValid, notValid } from "../features/carts/promo-codes.ts";
import { lockCart, pending, readCart } from "../features/carts/queries.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

export const cartRoutes: Route[] = [
  route(createCart, async ({ shopper, kiosk, body }, services) => ({
    cart: await changeCart(services, shopper, { ...body, kiosk }, { customerType: body.customer_type }),
  })),

  route(getCart, async ({ shopper, query }, services) =>
    showBag(services, await readBag(services, shopper, query.uuid, query)),
  ),

  route(getPosCart, async ({ shopper, query }, services) => ({
    pos_cart: presentTotals(await readBag(services, shopper, query.cart_uuid, query)),
  })),

  route(lookUpSalesTaxRate, async ({ shopper, query }, services) =>
    presentSalesTax(await readBag(services, shopper, query.uuid, query)),
  ),

  route(updateCart, ({ shopper, body }, services) => choose(services, shopper, body, undefined)),

  route(optimizeSpecials, ({ shopper, body }, services) => choose(services, shopper, body, body.promo_code)),

  route(validatePromoCode, async ({ shopper, query }, services) => {
    const bag = await readBag(services, shopper, query.uuid, query);
    const isValid = isCodeValid(bag.priced, query.promo_code);
    return isValid ? showBag(services, bag) : { validations: { promo_code: notValid() } };
  }),

  route(acknowledgeChangedSpecials, async ({ shopper, body }, services) => ({
    cart: await changeCart(services, shopper, body.uuid, { acknowledges: true }),
  })),

  route(findBundleSpecials, async ({ shopper, query: { uuid, touched_product_id: touched } }, services) => {
    const bag = await readBag(services, shopper, uuid, {});
    const bundles = bag.priced.bundles.filter(
      (it) => touched === undefined || it.productIds.includes(touched),
    );
    return { bundle_possibilities: await presentBundles(services, bag, bundles) };
  }),

  route(deleteCart, async ({ shopper, body }, { db, now }) => {
    await db.transaction().execute(async (transaction) => {
      const cart = pending(await lockCart(transaction, body.uuid, shopper, now()));
      await transaction.deleteFrom("carts").where("id", "=", cart.id).execute();
    });
    return undefined;
  }),
];

async function readBag(
  { db, now }: Services,
  shopper: Visitor,
  uuid: string,
  preview: Preview,
): Promise<PricedBag> {
  const cart = pending(await readCart(db, uuid, shopper));
  return priceBag(db, previewedCart(cart, preview), now(), previewedPlace(preview));
}

async function showBag(services: Services, bag: PricedBag): Promise<{ cart: PresentedCart }> {
  return { cart: await presentCart(services, await checkBag(services.db, bag, services.now())) };
}

async function choose(
  services: Services,
  shopper: Visitor,
  choices: CartChoices,
  typedCode: string | null | undefined,
): Promise<{ cart: PresentedCart }> {
  const before = pending(await readCart(services.db, choices.uuid, shopper));
  const address = await placeAddress(services, before, choices.delivery_address);
  const code = typedCode?.trim() || null;
  const cart = await changeCart(services, shopper, choices.uuid, {
    fields: (store, row) => ({
      ...withChoices(store, row, choices, address),
      ...(typedCode !== undefined && { promo_code: code }),
    }),
    check: (bag) => {
      // Clients send the cart's code and group back with other changes, which their lapsing must not block.
      if (bag.cart.group_special_id !== before.group_special_id) checkGroupChoice(bag);
      const isNew = code !== null && code !== before.promo_code;
      if (isNew && !isCodeValid(bag.priced, code)) throw new ApiError("promo_code_invalid", notValid());
    },
  });
  return { cart };
}
