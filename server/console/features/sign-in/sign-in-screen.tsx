import type { ReactElement } from "react";
import { useState } from "react";
import { Link } from "wouter";
import type { ApiFailure } from "../../../../client/failure.ts";
import { api } from "../../api/request.ts";
import { $token } from "../../api/saved.ts";
import { Doorway } from "../../ui/doorway.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { useForm } from "../../ui/use-form.ts";
import { refuse } from "../common/bindings.ts";
import { CODE, EMAIL, PASSWORD } from "./inputs.ts";

export function SignInScreen(): ReactElement {
  const [asksCode, setAsksCode] = useState(false);
  const form = useForm({
    initial: { email: "", password: "", code: "" },
    save: async (body) => {
      const { token } = await api("POST /staff/sign_in", { body }).catch((failure: ApiFailure) => {
        if (failure.code !== "second_factor_required") throw failure;
        setAsksCode(true);
        return refuse("code", failure.message);
      });
      $token.set(token);
    },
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
        {asksCode && <TextField {...CODE} {...form.field("code")} />}
      </Form>
    </Doorway>
  );
}
