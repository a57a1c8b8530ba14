import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { type Dollars, formatMoney } from "../../../core/model/money.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { messages, t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { $dialog } from "../../state/dialogs.ts";
import { cashBackName } from "../../state/page.ts";
import { $accountsOn, $user, openSignIn } from "../../state/session.ts";
import { openBank } from "../bank/open-bank.tsx";
import { type BankRequest, getsCashBack, useBankData } from "../bank/state.ts";
import { showPassingPrompt } from "./prompts.ts";

type Variant = "pdp" | "cart" | "checkout" | "checkoutSummary";

const EARNED_ON: Record<Variant, string> = messages({
  pdp: "on each one",
  cart: "on this bag",
  checkout: "on this order",
  checkoutSummary: "after this order",
});

interface PromoProps {
  variant: Variant;
  amount: Dollars | undefined;
}

/** Only a shopper with an account can be paid, so a page without accounts promises nothing. */
export function CashBackPromo({ variant, amount }: PromoProps): ReactElement | null {
  return useStore($accountsOn) && amount ? <Promo variant={variant} amount={amount} /> : null;
}

export function ProductCashBack({
  product,
  weight,
}: {
  product: ProductSummary;
  weight: Weight | null | undefined;
}): ReactElement {
  return (
    <CashBackPromo variant="pdp" amount={weight ? product.brand_special_prices[weight]?.amount : undefined} />
  );
}

function Promo({ variant, amount }: PromoProps & { amount: Dollars }): ReactElement {
  const user = useStore($user);
  const bank = useBankData().data;
  const needsBank = !user || (bank !== undefined && !getsCashBack(bank));
  const request: BankRequest = {
    intent: "link",
    purpose: "cash-back",
    ...(variant === "checkout" && { location: "checkout" }),
  };
  const signIn = (): void => {
    const over = $dialog.get();
    openSignIn(() => openBank(request, over));
  };
  useWaitingPrompt(variant === "cart" && user !== null && needsBank);

  const howTo = needsBank
    ? user
      ? t("Link a bank account to receive it.")
      : t("Sign in for eligibility.")
    : t("It reaches your bank in 1–3 days.");
  return (
    <div className="callout" data-cash-back={variant}>
      <strong>
        {t("Earn {amount} {name} {when}", {
          amount: formatMoney(amount),
          name: cashBackName(),
          when: EARNED_ON[variant],
        })}
      </strong>
      <p className="muted">
        {variant === "checkoutSummary"
          ? t("It is paid later, so it is not in your total.")
          : t("The brand pays it after your order.")}{" "}
        {!(user && variant === "checkoutSummary") && howTo}
      </p>
      {needsBank && (variant === "cart" || variant === "checkout") && (
        <button type="button" className="text-link" onClick={user ? () => openBank(request) : signIn}>
          {user ? t("Link bank account") : t("Sign in to link bank account")}
        </button>
      )}
    </div>
  );
}

/** Reminds a shopper without a bank of what they have already earned. */
function useWaitingPrompt(isAsked: boolean): void {
  const query = { status: "awaiting_registration" } as const;
  const total = useQuery("GET /users/brand_discounts", { query }, { personal: true, skip: !isAsked }).data
    ?.total;
  useEffect(() => {
    if (total)
      showPassingPrompt(
        "waiting",
        t("You have {amount} waiting. Link a bank account to receive it.", { amount: formatMoney(total) }),
      );
  }, [total]);
}
