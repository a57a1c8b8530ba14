import { type ComponentProps, type FormEvent, type ReactElement, type ReactNode, useState } from "react";
import { failureText } from "../copy/messages.ts";
import { Field } from "./field.tsx";
import { fieldProblem } from "./field-problem.ts";
import { Banner } from "./states.tsx";

type DrawField = (name: string, label: string, input?: Partial<ComponentProps<typeof Field>>) => ReactElement;

interface CheckedFormProps {
  /** The button's words. */
  submit: string;
  /** A refusal that it rejects with becomes the form's banner. */
  send: (typed: (name: string) => string) => Promise<unknown>;
  children: (field: DrawField) => ReactNode;
}

/** A form whose rules are its fields' attributes. Fields are required unless they say otherwise. */
export function CheckedForm({ submit, send, children }: CheckedFormProps): ReactElement {
  const [errors, setErrors] = useState<Record<string, string | undefined>>({});
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  const onSubmit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const inputs = [...event.currentTarget.querySelectorAll("input")];
    setErrors(Object.fromEntries(inputs.map((input) => [input.name, fieldProblem(input)])));
    setProblem(undefined);
    const wrong = inputs.find(fieldProblem);
    wrong?.focus();
    if (wrong || isBusy) return;
    const values = new FormData(event.currentTarget);
    setBusy(true);
    await send((name) => `${values.get(name) ?? ""}`).catch((failure) => setProblem(failureText(failure)));
    setBusy(false);
  };
  const field: DrawField = (name, label, input) => (
    <Field
      {...{ name, label, error: errors[name] }}
      required
      autoComplete="off"
      onInput={() => setErrors((known) => ({ ...known, [name]: undefined }))}
      {...input}
    />
  );
  return (
    // Posted, so that a press before the script has loaded puts no password in the address.
    <form className="stack" method="post" noValidate onSubmit={onSubmit}>
      {children(field)}
      {problem && <Banner>{problem}</Banner>}
      <button type="submit" className="button primary" aria-busy={isBusy}>
        {submit}
      </button>
    </form>
  );
}
