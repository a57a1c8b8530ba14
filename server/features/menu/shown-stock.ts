import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { sum } from "../../../core/model/money.ts";
import type { Product } from "../../../core/model/product.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { WEIGHT_TIERS, WEIGHTS } from "../../../core/model/weights.ts";
import { LOW_STOCK_THRESHOLD, maxQuantity } from "../../../core/rules/quantity.ts";

/** A page shows stock only where it is low or caps a bag. So most orders change no page. */

function isPlenty(grams: number, weights: readonly Weight[], most: (weight: Weight) => number): boolean {
  return grams >= sum(weights.map((weight) => most(weight) * (WEIGHT_TIERS[weight].grams ?? 0)));
}

/** Takes out of a product the figures that no screen would show. */
export function dropUnshownStock(product: ProductSummary): void {
  for (const weight of WEIGHTS)
    if ((product[`inventory_${weight}`] ?? 0) >= LOW_STOCK_THRESHOLD) delete product[`inventory_${weight}`];
  const { jar } = product;
  if (jar && isPlenty(jar.grams, jar.weights, (weight) => product[`max_cart_quantity_${weight}`] ?? 0))
    delete product.jar;
}

/** Changes exactly when what `dropUnshownStock` leaves does. */
function shownStock(product: Product): string {
  const most = new Map(product.offers.map((offer) => [offer.weight, maxQuantity(product, offer)]));
  const fromJar = product.offers.filter(({ jar }) => jar !== undefined);
  const [grams = 0, weights] = [fromJar[0]?.jar, fromJar.map(({ weight }) => weight)];
  return [
    ...most.values(),
    ...product.offers.map(({ stock }) => Math.min(stock ?? LOW_STOCK_THRESHOLD, LOW_STOCK_THRESHOLD)),
    isPlenty(grams, weights, (weight) => most.get(weight) ?? 0) || grams,
  ].join();
}

/** When a menu's stock last moved, as the store's `stock_version`. */
export class StockMoves {
  /** When a weight last sold out or came back. Nothing is known from before the menu was loaded. */
  #range: number;
  readonly #figures = new Map<number, number>();
  readonly #shown = new Map<number, number>();

  constructor(loadedAt: number) {
    this.#range = loadedAt;
  }

  /** True if `move` changed which weights are for sale. */
  record(product: Product, version: number, move: () => void): boolean {
    const soldOut = (): string => product.offers.map(({ stock }) => stock === 0).join();
    const before = { soldOut: soldOut(), shown: shownStock(product) };
    move();
    this.#figures.set(product.id, version);
    if (shownStock(product) !== before.shown) this.#shown.set(product.id, version);
    if (soldOut() === before.soldOut) return false;
    this.#range = version;
    return true;
  }

  /** Whether an answer with these products, made at `version`, would be the same today. */
  spare(productIds: readonly number[], version: number, hasAllFigures: boolean): boolean {
    const moved = hasAllFigures ? this.#figures : this.#shown;
    return this.#range <= version && productIds.every((id) => (moved.get(id) ?? 0) <= version);
  }
}
