import type { ReactElement } from "react";
import type { BrandPartner, Operator } from "../../../../core/model/partner.ts";
import { embedSnippet } from "../../../../core/rules/snippet.ts";
import { useAccount } from "../../api/session.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { OptionalTextField, SwitchField, TextField } from "../../ui/fields.tsx";
import { ChecksField, LinesField } from "../../ui/list-fields.tsx";
import { Card } from "../../ui/page.tsx";
import { at, type Binding } from "../../ui/use-form.ts";
import { filled } from "../common/bindings.ts";
import { MenuPageField } from "../common/menu-page-field.tsx";
import { OriginsField } from "../common/origins-field.tsx";
import { PictureField } from "../common/pictures.tsx";
import { ColorField } from "../common/theme-fields.tsx";

/** An operator or a brand: a name over several stores. */
export function GroupFields({ group }: { group: Binding<Operator | BrandPartner> }): ReactElement {
  const { stores, server } = useAccount();
  const brand = "aliases" in group.value && (group as Binding<BrandPartner>);
  const color = at(group, "theme_color");
  const storeIds = at(group, "store_ids");
  const snippet = embedSnippet(server.public_url, brand ? "brand" : "operator", group.value.id);
  return (
    <>
      <Card>
        <TextField label="Name" required {...at(group, "name")} />
        {brand && <LinesField label="Other names that menus give the brand" {...at(brand, "aliases")} />}
        <OptionalTextField label="Introduction" rows={3} {...at(group, "description")} />
        <div className="fields">
          <PictureField label="Logo" side={400} {...at(group, "logo_url")} />
          <ColorField
            label="Main color"
            {...filled(color, "")}
            onChange={(text) => color.onChange(text || null)}
          />
        </div>
      </Card>
      <Card title="Stores">
        {brand && (
          <SwitchField
            label="Every store that carries the brand"
            value={storeIds.value === null}
            onChange={(isEvery) => storeIds.onChange(isEvery ? null : stores.map(({ id }) => id))}
          />
        )}
        {storeIds.value && (
          <ChecksField
            label="Stores to show"
            hint="They appear in the order that you tick them."
            options={stores.map(({ id, name }) => ({ value: id, label: name }))}
            {...filled(storeIds, [])}
          />
        )}
      </Card>
      <Card title="Website">
        <OriginsField {...at(group, "allowed_origins")} />
        <MenuPageField {...at(group, "menu_url")} />
        {group.value.id > 0 ? (
          <Copyable label="snippet" text={snippet} />
        ) : (
          <p className="muted">The snippet appears here once you have saved.</p>
        )}
      </Card>
    </>
  );
}
