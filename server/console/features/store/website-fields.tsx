import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { SwitchField, TextField } from "../../ui/fields.tsx";
import { Card } from "../../ui/page.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { filled } from "../common/bindings.ts";
import { OriginsField } from "../common/origins-field.tsx";
import type { StoreForm, StoreSettings } from "./store-form.ts";

export function OriginFields({ form }: StoreForm): ReactElement {
  return <OriginsField {...form.field("allowed_origins")} />;
}

export function WebsiteSection({ form }: StoreForm): ReactElement {
  return (
    <>
      <Card title="Your websites" description="The menu refuses to appear anywhere else.">
        <OriginFields form={form} />
      </Card>
      <Card
        title="The snippet"
        description="In your website's editor, add a block for HTML or embedded code where the menu should be, and paste this in."
      >
        <Copyable label="snippet" text={useShop().snippet} />
      </Card>
      <Card title="Marketplace">
        <SwitchField
          label="List this store"
          hint="Shows the store and its menu on this server's marketplace, if it has one. Your own menus are not touched."
          {...form.field("marketplace_listed")}
        />
      </Card>
      <Card
        title="Your website's own sign-in"
        description="Only if shoppers already have accounts on your website. Its developer knows what to enter."
      >
        <HostSignIn {...form.field("host_sign_in")} />
      </Card>
    </>
  );
}

function HostSignIn(setting: Binding<StoreSettings["host_sign_in"]>): ReactElement {
  const blank = { issuer: "", audience: "" };
  const values = filled(setting, blank);
  return (
    <>
      <SwitchField
        label="Shoppers who are signed in there are signed in to the menu"
        value={setting.value !== null}
        onChange={(isOn) => setting.onChange(isOn ? blank : null)}
      />
      {setting.value && (
        <div className="fields roomy">
          <TextField label="OpenID issuer" placeholder="https://" required {...at(values, "issuer")} />
          <TextField label="Audience (client ID)" required {...at(values, "audience")} />
        </div>
      )}
    </>
  );
}
