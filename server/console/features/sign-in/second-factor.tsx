import { type ReactElement, useState } from "react";
import { renderSVG } from "uqr";
import type { AnswerOf } from "../../../../client/calls.ts";
import { api } from "../../api/request.ts";
import { useAccount } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copyable.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { useForm } from "../../ui/use-form.ts";
import { CODE, PASSWORD } from "./inputs.ts";

type Secret = AnswerOf<"POST /staff/account/second_factor">;

export function SecondFactor(): ReactElement {
  const isOn = useAccount().has_second_factor;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <Card
      title="Two-step sign-in"
      description={
        isOn
          ? "On. Signing in takes your password and a code from your phone."
          : "Off. With it, a stolen password does not open your shoppers’ IDs."
      }
      actions={<Button onClick={() => setOpen(true)}>{isOn ? "Switch off" : "Set up"}</Button>}
    >
      {isOpen && (
        <Dialog title="Two-step sign-in" onClose={close}>
          {isOn ? <SwitchOff onDone={close} /> : <SetUp onDone={close} />}
        </Dialog>
      )}
    </Card>
  );
}

function SetUp({ onDone }: { onDone: () => void }): ReactElement {
  const [secret, setSecret] = useState<Secret>();
  const password = useForm({
    initial: { current_password: "" },
    save: async (body) => setSecret(await api("POST /staff/account/second_factor", { body })),
  });
  const code = useForm({
    initial: { code: "" },
    save: (body) => api("POST /staff/account/second_factor/confirm", { body }).then(onDone),
    done: "Two-step sign-in is on",
  });
  if (!secret) {
    return (
      <Form form={password} submit="Continue">
        <TextField {...PASSWORD} label="Your password" {...password.field("current_password")} />
      </Form>
    );
  }
  return (
    <Form form={code} submit="Switch on">
      <p>Scan this with an authenticator app, or type the key into one.</p>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(secret.uri, { border: 3 }))}`}
        width={200}
        height={200}
        alt="QR code of the key"
      />
      <Copyable label="key" text={secret.secret} />
      <TextField {...CODE} {...code.field("code")} />
    </Form>
  );
}

function SwitchOff({ onDone }: { onDone: () => void }): ReactElement {
  const form = useForm({
    initial: { current_password: "", code: "" },
    save: (body) => api("POST /staff/account/second_factor/remove", { body }).then(onDone),
    done: "Two-step sign-in is off",
  });
  return (
    <Form form={form} submit="Switch off" danger>
      <TextField {...PASSWORD} label="Your password" {...form.field("current_password")} />
      <TextField {...CODE} {...form.field("code")} />
    </Form>
  );
}
