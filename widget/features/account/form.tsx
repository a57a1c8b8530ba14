import { type FormEvent, type InputHTMLAttributes, type ReactElement, type ReactNode, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import {
  ACCOUNT_MESSAGES,
  type AccountErrors,
  type AccountField,
  accountErrors,
} from "../../../core/rules/account.ts";
import { t } from "../../../core/words/t.ts";
import { Field } from "../../ui/field.tsx";
import { Banner } from "../../ui/states.tsx";
import { maskPhone } from "./facts.ts";
import { dateAsRead, maskDate } from "./mask-date.ts";

type Input = InputHTMLAttributes<HTMLInputElement> & { label?: string; hint?: string };

const usualInputs = (): Record<
  AccountField,
  Input & { label: string; mask?: (typed: string) => string }
> => ({
  email: { label: t("Email"), type: "email", autoComplete: "email" },
  phone: { label: t("Phone"), type: "tel", autoComplete: "tel-national", mask: maskPhone },
  password: {
    label: t("New password"),
    type: "password",
    autoComplete: "new-password",
    hint: t("At least 10 characters"),
  },
  current_password: { label: t("Current password"), type: "password", autoComplete: "current-password" },
  first_name: { label: t("First name"), autoComplete: "given-name" },
  last_name: { label: t("Last name"), autoComplete: "family-name" },
  nickname: { label: t("Nickname"), autoComplete: "nickname" },
  birth_date: {
    label: t("Date of birth"),
    inputMode: "numeric",
    autoComplete: "bday",
    placeholder: t("mm/dd/yyyy"),
    mask: maskDate,
  },
});

/** What the shopper typed. The other fields follow `initial`. */
type Edits<Name extends AccountField> = Partial<Record<Name, string>>;

interface FormOptions<Name extends AccountField> {
  initial: Record<Name, string>;
  required?: NoInfer<Name>[];
  /** Rejects with an `ApiFailure`, whose `validations` go under their fields. */
  send: (values: Record<Name, string>, edits: Edits<Name>) => Promise<unknown>;
  /** Shown when the server gives no reason. */
  failure?: string;
}

export interface AccountForm<Name extends AccountField> {
  values: Record<Name, string>;
  errors: AccountErrors;
  forgetEdits: () => void;
  field: (name: Name, input?: Input) => ReactElement;
  /** The form element: its problem, the given fields, and the button. */
  draw: (fields: ReactNode, submitLabel: string, buttonStyle?: "primary" | "danger") => ReactElement;
}

export function failureWords(error: ApiFailure, withoutReason = t("Something went wrong")): string {
  return error.code === "unreachable" || error.code === "server_error" ? withoutReason : error.message;
}

export function useAccountForm<Name extends AccountField>(options: FormOptions<Name>): AccountForm<Name> {
  const { initial, required = [], send, failure } = options;
  const [edits, setEdits] = useState<Edits<Name>>({});
  const values = { ...initial, ...edits };
  const [errors, setErrors] = useState<AccountErrors>({});
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  const onSubmit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    const inputs = [...event.currentTarget.querySelectorAll("input")];
    const refuse = (wrong: AccountErrors, words: string): void => {
      setErrors(wrong);
      const first = inputs.find(({ name }) => name in wrong);
      setProblem(first ? ACCOUNT_MESSAGES.checkTheErrors : (Object.values(wrong)[0] ?? words));
      first?.focus();
    };
    const wrong = accountErrors(values, required);
    if (Object.keys(wrong).length > 0) return refuse(wrong, ACCOUNT_MESSAGES.checkTheErrors);
    setErrors({});
    setProblem(undefined);
    setBusy(true);
    await send(values, edits).catch((error: ApiFailure) =>
      refuse(error.validations ?? {}, failureWords(error, failure)),
    );
    setBusy(false);
  };

  const setError = (name: Name, error: string | undefined): void =>
    setErrors((known) => ({ ...known, [name]: error }));

  return {
    values,
    errors,
    forgetEdits: () => setEdits({}),
    field(name, input): ReactElement {
      const { mask = String, ...usual } = usualInputs()[name];
      return (
        <Field
          name={name}
          value={values[name]}
          error={errors[name]}
          required={required.includes(name)}
          maxLength={254}
          onChange={({ currentTarget: { value } }) => {
            setEdits((known) => ({ ...known, [name]: mask(value) }));
            setError(name, undefined);
          }}
          onBlur={() => setError(name, errors[name] ?? accountErrors(values, [])[name])}
          hint={name === "birth_date" ? dateAsRead(values[name]) : undefined}
          {...usual}
          {...input}
        />
      );
    },
    draw: (fields, submitLabel, buttonStyle = "primary") => (
      <form className="stack account-form" noValidate onSubmit={onSubmit}>
        {fields}
        {problem && <Banner>{problem}</Banner>}
        <button type="submit" className={`button ${buttonStyle}`} aria-busy={isBusy}>
          {submitLabel}
        </button>
      </form>
    ),
  };
}
