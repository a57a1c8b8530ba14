import { useStore } from "@nanostores/react";
import { type FormEvent, type MouseEvent, type ReactElement, useEffect, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { storeWord } from "../../copy/labels.ts";
import type { BagProps } from "../../state/bag.ts";
import { reportRefusal } from "../../state/bag-lines.ts";
import { type OfferedCode, promoKey } from "../../state/bag-link.ts";
import { saveCode } from "../../state/cart-changes.ts";
import { $form, setEdit } from "../../state/checkout-form.ts";
import { saveEdit } from "../../state/edits.ts";
import { readStored, writeStored } from "../../state/storage.ts";
import { Field } from "../../ui/field.tsx";
import { Icon } from "../../ui/icon.tsx";
import { revealUnder } from "../common/reveal.ts";

/** The code from the link that brought the shopper, the first time that it is asked for. */
function takeOfferedCode(): string | null {
  const offered = readStored<OfferedCode>(promoKey());
  if (!offered || offered.isUsed) return null;
  writeStored(promoKey(), { ...offered, isUsed: true } satisfies OfferedCode);
  return offered.code;
}

export function PromoCode({ cart, store }: BagProps): ReactElement {
  const applied = cart.promo_code;
  const { edits, editErrors } = useStore($form);
  const refusal = editErrors.code?.text;
  const [wantsOpen, setOpen] = useState(applied !== null || edits.code !== undefined);
  const [isSaving, setSaving] = useState(false);
  const isOpen = wantsOpen || refusal !== undefined;

  const type = (code: string): void => setEdit("code", code.trim() ? code : undefined);
  const save = async (): Promise<void> => {
    setSaving(true);
    await (applied ? saveCode(null).catch(reportRefusal) : saveEdit("code"));
    setSaving(false);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each time that the field appears
  useEffect(() => {
    const code = applied ? null : takeOfferedCode();
    if (!code) return;
    setOpen(true);
    type(code);
    void save();
  }, []);

  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    if (!isSaving) void save();
  };
  const toggle = (event: MouseEvent<HTMLElement>): void => {
    if (!isOpen) revealUnder(event.currentTarget);
    else if (refusal) type("");
    setOpen(!isOpen);
  };
  const label = storeWord(store, "promo_code", t("Promo code"));
  const isGood = applied !== null && cart.promo_code_problem === null;
  const isSavingMoney = cart.applied_specials.some((it) => it.by_promo_code);
  const whyNot = isSavingMoney ? undefined : cart.rejected_specials.find((it) => it.by_promo_code)?.message;

  return (
    <>
      <button type="button" className="disclosure" aria-expanded={isOpen} onClick={toggle}>
        <Icon name="tag" />
        <span>{label}</span>
        <Icon name="forward" />
      </button>
      {isOpen && (
        <form className="inline-form" onSubmit={onSubmit}>
          <Field
            label={label}
            hideLabel
            value={applied ?? edits.code ?? ""}
            readOnly={applied !== null}
            error={applied ? (cart.promo_code_problem ?? undefined) : refusal}
            maxLength={100}
            autoCapitalize="characters"
            autoComplete="off"
            onChange={(event) => type(event.currentTarget.value)}
          />
          <button type="submit" className="button" aria-busy={isSaving}>
            {applied ? t("Reset") : t("Apply")}
          </button>
          <p role="status">
            {isGood && t("Success! Code will be applied if cart is eligible.")}{" "}
            {isGood && whyNot && <span className="muted">{whyNot}</span>}
          </p>
        </form>
      )}
    </>
  );
}
