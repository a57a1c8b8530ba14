import assert from "node:assert/strict";
import type { ClientResponse } from "../../core/contract/endpoint.ts";
import type { getProduct } from "../../core/contract/products.ts";
import type { Product } from "../../core/model/product.ts";
import { callApi, send } from "./http.ts";
import { OPENING_STOCK, type Shop } from "./shop.ts";

const CUSTOMER = { firstName: "Sam", lastName: "Shopper", phone: "7755550142", birthDate: "04/20/1990" };
/** Bags are filled from this many products. */
const CHOICE = 100;

interface Cart {
  uuid: string;
  payment_options: string[];
  pos_cart: { total: number };
}

/** Fills bags, each with other products, and remembers what went into them. */
export class Shoppers {
  readonly #shop: Shop;
  readonly #storeId: number;
  readonly #taken = new Map<Product, number>();
  #picks = 0;
  #slot: object | undefined;

  constructor(shop: Shop, storeId = 1) {
    this.#storeId = storeId;
    this.#shop = shop;
  }

  /** The body of its checkout. The bag holds the lightest weight of each product. */
  async fillBag(lines: number): Promise<object> {
    const first = this.#picks;
    this.#picks += lines;
    const choice = this.#shop.products.slice(0, CHOICE);
    let cart: Cart | undefined;
    for (let line = 0; line < lines; line++) {
      const product = choice[((first + line) * 37) % choice.length] as Product;
      const body = {
        store_id: this.#storeId,
        cart_uuid: cart?.uuid,
        product: { product_id: product.id, price_id: product.offers[0]?.weight },
      };
      ({ cart } = await callApi<{ cart: Cart }>(this.#shop, "/cart_products", { body }));
      this.#taken.set(product, (this.#taken.get(product) ?? 0) + 1);
    }
    return {
      uuid: cart?.uuid,
      customer: { ...CUSTOMER, email: `shopper${first}@example.com` },
      reservation_mode: "pickup",
      payment_method: cart?.payment_options[0],
      expected_total: cart?.pos_cart.total,
    };
  }

  /** Resolves to the time of the checkout call alone. */
  async order(lines: number, pause?: () => Promise<void>): Promise<number> {
    this.#slot ??= await this.lateSlot();
    const body = { ...(await this.fillBag(lines)), slot: this.#slot };
    await pause?.();
    return (await send(this.#shop, "/api/v1/carts/checkout", { body })).ms;
  }

  /** One that stays on offer for as long as a benchmark runs. */
  async lateSlot(): Promise<object> {
    const path = `/stores/${this.#storeId}/reservation_slots/pickup`;
    return (await callApi<{ reservation_slots: object[] }>(this.#shop, path)).reservation_slots.at(
      -1,
    ) as object;
  }

  /** Call it when every bag has been checked out. */
  async checkStock(): Promise<void> {
    for (const [{ id, offers }, taken] of this.#taken) {
      const path = `/products/${id}?store_id=${this.#storeId}`;
      const { product } = await callApi<ClientResponse<typeof getProduct>>(this.#shop, path);
      const stock = offers[0] && product[`inventory_${offers[0].weight}`];
      assert.equal(stock, OPENING_STOCK - taken, `The stock of product ${id} does not add up.`);
    }
  }
}
