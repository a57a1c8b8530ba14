import type { ReactElement } from "react";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Card } from "../../ui/page.tsx";
import { useForm } from "../../ui/use-form.ts";

export function HostSignInCard(): ReactElement {
  const { params, store } = useShop();
  const form = useForm({
    initial: store.host_sign_in ?? { issuer: "", audience: "" },
    path: "store.host_sign_in",
    save(typed): Promise<unknown> {
      const [issuer, audience] = [typed.issuer.trim(), typed.audience.trim()];
      const host_sign_in = issuer || audience ? { issuer, audience } : null;
      return api("PATCH /staff/stores/:store_id", { params, body: { store: { host_sign_in } } });
    },
    done: "Sign-in saved",
  });
  return (
    <Card
      title="Your site’s own sign-in"
      description="For a site with its own login that hands the menu an ID token. Leave both empty to use the menu’s accounts."
    >
      <Form form={form}>
        <div className="fields">
          <TextField label="Issuer" placeholder="https://" {...form.field("issuer")} />
          <TextField label="Audience (client id)" {...form.field("audience")} />
        </div>
      </Form>
    </Card>
  );
}
