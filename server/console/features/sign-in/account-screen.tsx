import type { ReactElement } from "react";
import { api } from "../../api/request.ts";
import { useAccount } from "../../api/session.ts";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { useForm } from "../../ui/use-form.ts";
import { NAME, NEW_PASSWORD, PASSWORD } from "./inputs.ts";
import { SecondFactor } from "./second-factor.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

export function AccountScreen(): ReactElement {
  const { user } = useAccount();
  const profile = useForm({
    initial: { name: user.name },
    save: (body) => api("PATCH /staff/account", { body }),
    done: "Name saved",
  });
  const password = useForm({
    initial: { current_password: "", password: "" },
    save: (body) => api("POST /staff/account/password", { body }),
    done: "Password changed",
  });
  return (
    <Page title="Your account" description={user.email} actions={<SignOutButton />}>
      <Card title="Profile">
        <Form form={profile} submit="Save name">
          <TextField {...NAME} {...profile.field("name")} />
        </Form>
      </Card>
      <Card title="Password" description="Changing it signs you out on every other device.">
        <Form form={password} submit="Change password">
          <div className="fields">
            <TextField {...PASSWORD} label="Current password" {...password.field("current_password")} />
            <TextField {...NEW_PASSWORD} {...password.field("password")} />
          </div>
        </Form>
      </Card>
      <SecondFactor />
    </Page>
  );
}
