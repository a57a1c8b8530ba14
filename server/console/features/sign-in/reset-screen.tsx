import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { api } from "../../api/request.ts";
import { Doorway } from "../../ui/doorway.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Notice } from "../../ui/states.tsx";
import { useForm } from "../../ui/use-form.ts";
import { EMAIL } from "./inputs.ts";

export function ResetScreen(): ReactElement {
  const [answer, setAnswer] = useState<{ mail: boolean } | null>(null);
  const form = useForm({
    initial: { email: "" },
    save: async (body) => setAnswer(await api("POST /staff/password_resets", { body })),
  });
  const back = (
    <span className="grow">
      <Link href="/">Back to sign in</Link>
    </span>
  );
  return (
    <Doorway title="Reset your password">
      <div role="status" hidden={!answer}>
        {answer?.mail && (
          <Notice tone="good">If that address has an account, a link is on its way to it.</Notice>
        )}
        {answer?.mail === false && (
          <Notice tone="warning">
            This server sends no mail. Whoever runs it can make you a link with{" "}
            <code>coldframe staff add YOUR_EMAIL</code>.
          </Notice>
        )}
      </div>
      {answer ? (
        back
      ) : (
        <Form form={form} submit="Send a link" secondary={back}>
          <TextField {...EMAIL} {...form.field("email")} />
        </Form>
      )}
    </Doorway>
  );
}
