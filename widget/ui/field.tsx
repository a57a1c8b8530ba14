import { type InputHTMLAttributes, type ReactElement, useId } from "react";

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string | undefined;
}

export function Field({ label, hideLabel, hint, error, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      <input id={id} aria-invalid={error !== undefined} aria-describedby={`${id}-note`} {...input} />
      <p id={`${id}-note`} className="field-note">
        {error ? <span role="alert">{error}</span> : hint}
      </p>
    </div>
  );
}
