import type { ReactElement } from "react";
import { t } from "../../core/words/t.ts";
import { Icon } from "./icon.tsx";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, min, max, onChange }: StepperProps): ReactElement {
  // `aria-disabled`, since a button that turns `disabled` under the keyboard drops the focus.
  const step = (name: string, to: number, isAllowed: boolean): ReactElement => (
    <button
      type="button"
      className="icon-button"
      aria-label={name}
      aria-disabled={!isAllowed}
      onClick={() => isAllowed && onChange(to)}
    >
      <Icon name={to > value ? "plus" : "minus"} />
    </button>
  );
  return (
    <fieldset className="stepper" aria-label={label}>
      {step(t("Decrease quantity"), Math.min(value - 1, max), value > min)}
      <output>{value}</output>
      {step(t("Increase quantity"), value + 1, value < max)}
    </fieldset>
  );
}
