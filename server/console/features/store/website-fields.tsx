import type { ReactElement } from "react";
import { useShop } from "../../api/session.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Card } from "../../ui/page.tsx";
import { OriginsField } from "../common/origins-field.tsx";
import type { StoreForm } from "./store-form.ts";

export function OriginFields({ form }: StoreForm): ReactElement {
  return <OriginsField {...form.field("allowed_origins")} />;
}

export function MenuLink(): ReactElement {
  return (
    <a className="button" href={`/embed/stores/${useShop().store.id}`} target="_blank" rel="noreferrer">
      <Icon name="outside" />
      See the menu
    </a>
  );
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
    </>
  );
}
