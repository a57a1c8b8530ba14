import { useStore } from "@nanostores/react";
import { type ReactElement, useState } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { formatMoney, percentOf, toCents, toDollars } from "../../../core/model/money.ts";
import { formatPercent } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import type { BagProps } from "../../state/bag.ts";
import { choose, usePendingChoice } from "../../state/cart-changes.ts";
import { $form, setEdit } from "../../state/checkout-form.ts";
import { parseTip, saveEdit } from "../../state/edits.ts";
import { Choices } from "../../ui/choices.tsx";
import { Field } from "../../ui/field.tsx";

const USUAL_AMOUNTS = { percentage: [10, 15, 20], dollar: [2, 5, 10] };
const OTHER = "other";

export function tipSetting({ cart, store }: BagProps): PublicStore["tip_settings"][number] | undefined {
  return store.tip_settings.find((it) => store.tips_enabled && it.enabled_for === cart.reservation_mode);
}

/** A tip bears no tax, so the totals can follow each key press without asking the server. */
export function withTypedTip({ cart, store }: BagProps, typed: string | undefined): Cart {
  const tip = typed !== undefined && tipSetting({ cart, store }) ? parseTip(typed) : null;
  if (tip === null) return cart;
  const { total, tip_amount } = cart.pos_cart;
  const totals = { tip_amount: toDollars(toCents(tip)), total: toDollars(toCents(total - tip_amount + tip)) };
  return { ...cart, pos_cart: { ...cart.pos_cart, ...totals } };
}

export function Tip({ cart, store }: BagProps): ReactElement | null {
  const pending = usePendingChoice();
  const { edits, editErrors } = useStore($form);
  const [wantsOther, setWantsOther] = useState(false);
  const setting = tipSetting({ cart, store });
  if (!setting) return null;

  const isPercent = setting.variant === "percentage";
  const steps = setting.custom_amounts.filter((step) => step > 0);
  const presets = (steps.length > 0 ? steps : USUAL_AMOUNTS[setting.variant]).map((step) => {
    const amount = toDollars(isPercent ? percentOf(toCents(cart.discounted_subtotal), step) : toCents(step));
    const label = isPercent ? (
      <>
        {formatPercent(step)} <small>{formatMoney(amount)}</small>
      </>
    ) : (
      formatMoney(amount)
    );
    return { value: isPercent ? `${step}%` : `${step}`, label };
  });
  const options = [{ value: "0", label: t("None") }, ...presets, { value: OTHER, label: t("Other") }];
  const tip = cart.pos_cart.tip_amount;
  const percent = "tip_percent" in pending ? pending.tip_percent : cart.tip_percent;
  const chosen = percent ? `${percent}%` : `${pending.tip_amount ?? tip}`;
  const isOther = wantsOther || edits.tip !== undefined || !options.some(({ value }) => value === chosen);

  const shownAmount = tip > 0 ? tip.toFixed(2) : "";
  const onChange = (value: string): void => {
    setWantsOther(value === OTHER);
    // Under "Other" the amount is what the shopper sees, so it no longer follows the bag.
    setEdit("tip", value === OTHER ? shownAmount : undefined);
    if (value === OTHER) return;
    const step = Number.parseFloat(value);
    choose(value.endsWith("%") ? { tip_percent: step } : { tip_amount: step, tip_percent: null });
  };
  return (
    <div className="tip">
      <Choices
        legend={cart.delivery ? t("Tip your driver") : t("Add a tip")}
        options={options}
        value={isOther ? OTHER : chosen}
        onChange={onChange}
      />
      {isOther && (
        <Field
          label={t("Tip amount ($)")}
          inputMode="decimal"
          value={edits.tip ?? shownAmount}
          error={editErrors.tip?.text}
          onFocus={() => setWantsOther(true)}
          onChange={(event) => setEdit("tip", event.currentTarget.value)}
          onBlur={() => saveEdit("tip")}
          onKeyDown={({ key }) => key === "Enter" && saveEdit("tip")}
        />
      )}
    </div>
  );
}
