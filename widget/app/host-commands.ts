import * as v from "valibot";
import { WEIGHTS } from "../../core/model/weights.ts";
import { defaultWeight } from "../../core/rules/quantity.ts";
import { isRoute } from "../../sdk/protocol/route.ts";
import type { CommandName } from "../../sdk/protocol/to-frame.ts";
import { api } from "../api/request.ts";
import { MESSAGES } from "../copy/messages.ts";
import { $bag, inTurn } from "../state/bag.ts";
import { findLine, setLine } from "../state/bag-lines.ts";
import { openBag } from "../state/dialogs.ts";
import { canShopAt, page, profile } from "../state/page.ts";
import { navigate, parseRoute, returnTo } from "../state/route.ts";

const Route = v.custom<string>(isRoute, 'Must be a path such as "/menu/flower"');

const WholeNumber = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.digits())], "Must be a whole number from 1"),
  v.transform(Number),
  v.safeInteger("Must be a whole number from 1"),
  v.minValue(1, "Must be a whole number from 1"),
);

const BagItem = v.object({
  productId: WholeNumber,
  priceId: v.nullish(v.picklist(WEIGHTS, `Must be one of ${WEIGHTS.join(", ")}`)),
  count: v.nullish(WholeNumber),
});

function refuse(code: string, message: string): never {
  throw Object.assign(new Error(message), { code });
}

function read<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const problem = issue.input === undefined ? "Is required" : issue.message;
  return refuse("invalid_command", [v.getDotPath(issue), problem].filter(Boolean).join(": "));
}

async function addToBag(input: unknown): Promise<void> {
  const { productId, priceId, count } = read(BagItem, input);
  const { store } = page();
  if (!canShopAt(store)) refuse("shopping_disabled", MESSAGES.shoppingDisabled);
  const { product } = await api("GET /products/:id", {
    params: { id: productId },
    query: { store_id: store.id },
  });
  const weight =
    priceId ?? defaultWeight(product.kind, product.available_weights) ?? product.available_weights[0];
  if (!weight) refuse("quantity_unavailable", `${product.name} is no longer available at ${store.name}.`);

  const inBag = await inTurn(async () => findLine($bag.get().cart, productId, weight)?.count);
  await setLine({ storeId: store.id, productId, weight, count: count ?? inBag ?? 1 });
  if (profile().opensBagAfterAdd) openBag();
}

/** What the host page may ask for. Each is safe to repeat, since an answer can be lost. */
export const COMMANDS: Record<CommandName, (input: unknown) => unknown> = {
  navigate: (input) => navigate(read(Route, input)),
  popRoute: (input) => returnTo(parseRoute(read(Route, input), "back")),
  openBag,
  addToBag,
  buildCart: () => refuse("invalid_command", "buildCart needs the headless mode."),
};
