import type { ReactElement } from "react";
import { Link } from "wouter";
import { api } from "../../api/request.ts";
import { $token } from "../../api/saved.ts";
import { Doorway } from "../../ui/doorway.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useForm } from "../../ui/use-form.ts";
import { EMAIL, PASSWORD } from "./inputs.ts";

export function SignInScreen(): ReactElement {
  const form = useForm({
    initial: { email: "", password: "" },
    save: async (body) => $token.set((await api("POST /staff/sign_in", { body })).token),
  });
  const forgot = (
    <span className="grow">
      <Link href="/reset">Forgot your password?</Link>
    </span>
  );
  return (
    <Doorway title="Sign in" description="On a new server, open the set-up link that it printed on starting.">
      <Form form={form} submit="Sign in" secondary={forgot}>
        <TextField {...EMAIL} {...form.field("email")} />
        <TextField {...PASSWORD} {...form.field("password")} />
      </Form>
    </Doorway>
  );
}
