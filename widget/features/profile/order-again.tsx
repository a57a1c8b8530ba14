import { useStore } from "@nanostores/react";
import { type ReactElement, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { Reservation } from "../../../core/contract/reservations.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { $keptCart, cartUuid, inTurn } from "../../state/bag.ts";
import { switchCart } from "../../state/bag-replace.ts";
import { saveHandover } from "../../state/cart-changes.ts";
import { $form, setEdit, updateForm } from "../../state/checkout-form.ts";
import { openBag } from "../../state/dialogs.ts";
import { saveEdit } from "../../state/edits.ts";
import { appMode } from "../../state/page.ts";
import { deviceId } from "../../state/visitor.ts";
import { Banner } from "../../ui/states.tsx";
import { failureWords } from "../account/form.tsx";

/** Fills the bag with as much of the order as is still sold, to be handed over the same way. Answers with what is not. */
async function refill(order: Reservation): Promise<string[]> {
  const { store, products: lines } = order;
  const old = $keptCart.get().cart;
  const { cart, rejected } = await inTurn(async () => {
    const products = lines.map(({ id, price_id, count }) => ({ product_id: id, price_id, count }));
    // A bag with lines gives way to a new cart, so that it survives when nothing can be bought.
    const cart_uuid = old ? null : cartUuid();
    const body = {
      cart_uuid,
      store_id: store.id,
      customer_type: order.customer_type,
      app_mode: appMode(),
      j_device_id: deviceId(),
      products,
    };
    const answer = await api("PUT /cart_products", { body });
    if (answer.cart.products.length > 0) switchCart(answer.cart);
    return answer;
  });
  const problems = rejected.map(({ product_id, code, error }) =>
    code === "product_not_found"
      ? t("{name} is no longer on the menu.", { name: lines.find(({ id }) => id === product_id)?.name ?? "" })
      : error,
  );
  if (cart.products.length === 0) return problems;
  if (order.vehicle) updateForm({ vehicle: $form.get().vehicle || order.vehicle });
  await saveHandover(order).catch((failure: ApiFailure) => problems.push(failureWords(failure)));
  if (old?.promo_code && old.store.id === store.id) {
    setEdit("code", old.promo_code);
    await saveEdit("code");
  }
  return problems;
}

export function OrderAgain({ order }: { order: Reservation }): ReactElement {
  const hasBag = useStore($keptCart).cart !== null;
  const [step, setStep] = useState<"idle" | "asking" | "busy">("idle");
  const [problems, setProblems] = useState<string[]>([]);
  const run = async (): Promise<void> => {
    setStep("busy");
    const missing = await refill(order).catch((error: ApiFailure) => [failureWords(error)]);
    setProblems(missing);
    setStep("idle");
    // The bag would cover the news of what is missing.
    if (missing.length === 0) openBag();
  };
  if (step === "asking") {
    return (
      <fieldset>
        <legend>{t("Replace what is in your bag with this order?")}</legend>
        <div className="field-pair">
          <button type="button" className="button" onClick={() => setStep("idle")}>
            {t("Keep my bag")}
          </button>
          <button type="button" className="button primary" onClick={run}>
            {t("Replace")}
          </button>
        </div>
      </fieldset>
    );
  }
  return (
    <div className="stack account-form">
      {problems.length > 0 && (
        <Banner>
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
          {hasBag && (
            <button type="button" className="text-link" onClick={openBag}>
              {t("View bag")}
            </button>
          )}
        </Banner>
      )}
      <button
        type="button"
        className="button primary"
        aria-busy={step === "busy"}
        onClick={hasBag ? () => setStep("asking") : run}
      >
        {t("Order again")}
      </button>
    </div>
  );
}
