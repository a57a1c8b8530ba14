import { type InputHTMLAttributes, type ReactElement, useId } from "react";

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  hint?: string;
  error?: string | undefined;
}

export function Field({ label, hint, error, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-invalid={error !== undefined} aria-describedby={`${id}-note`} {...input} />
      <p id={`${id}-note`} className="field-note">
        {error ? <span role="alert">{error}</span> : hint}
      </p>
    </div>
  );
}
