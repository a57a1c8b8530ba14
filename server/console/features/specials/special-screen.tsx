import type { ReactElement } from "react";
import { Link, useLocation, useParams } from "wouter";
import { SPECIAL_TYPES } from "../../../../core/model/special.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { OptionalTextField, SwitchField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { RemoveButton } from "../../ui/remove-button.tsx";
import { Loaded, Notice } from "../../ui/states.tsx";
import { useForm } from "../../ui/use-form.ts";
import { filled } from "../common/bindings.ts";
import { StoresField, useOwnStores } from "../common/stores-field.tsx";
import { Tile } from "../common/tile.tsx";
import { TranslationFields } from "../common/translation-fields.tsx";
import { AudienceFields } from "./audience-fields.tsx";
import { DealFields } from "./deal-fields.tsx";
import { checkDraft, type Draft, newDraft } from "./draft.ts";
import { SampleBag } from "./sample-bag.tsx";
import { TimingFields } from "./timing-fields.tsx";
import { TYPES } from "./words.ts";
import "./specials.css";

const BACK = { href: "/specials", label: "Specials" };

export function NewSpecialScreen(): ReactElement {
  const { store } = useShop();
  const wanted = useParams().type;
  const type = SPECIAL_TYPES.find((it) => it === wanted);
  if (type) {
    return (
      <Page key={type} title="New special" description={TYPES[type].title} back={BACK} wide>
        <SpecialEditor initial={{ ...newDraft(type), store_ids: [store.id] }} />
      </Page>
    );
  }
  return (
    <Page title="What kind of special?" back={BACK}>
      <ul className="tiles">
        {Object.entries(TYPES).map(([key, words]) => (
          <Tile key={key} href={`/specials/new/${key}`} {...words} />
        ))}
      </ul>
    </Page>
  );
}

export function SpecialScreen(): ReactElement {
  const { params } = useShop();
  const id = Number(useParams().id);
  const [, navigate] = useLocation();
  const query = useQuery("GET /staff/stores/:store_id/specials", { params }, { once: true });
  const { special, store_ids = [] } = query.data?.specials.find((it) => it.special.id === id) ?? {};
  const everywhere = store_ids.length > 1 ? `It goes from all ${store_ids.length} stores. ` : "";
  const actions = special && (
    <>
      <Link href={`/specials/${id}/copy`} className="button">
        <Icon name="copy" />
        Duplicate
      </Link>
      <RemoveButton
        verb="Delete"
        what="this special"
        icon="trash"
        consequence={`${everywhere}Orders that used it keep their discount. To stop it for a while, switch it off instead.`}
        remove={() => api("DELETE /staff/stores/:store_id/specials/:id", { params: { ...params, id } })}
        done="Special deleted"
        leave={() => navigate("/specials")}
      />
    </>
  );
  return (
    <Page
      title={special?.title ?? "Special"}
      description={special && TYPES[special.special_type].title}
      back={BACK}
      actions={actions}
      wide
    >
      <Loaded query={query}>
        {() =>
          special ? (
            <SpecialEditor key={id} initial={{ ...special, store_ids }} />
          ) : (
            <Notice>There is no such special. It may have been deleted.</Notice>
          )
        }
      </Loaded>
    </Page>
  );
}

export function CopySpecialScreen(): ReactElement {
  const wanted = Number(useParams().id);
  const query = useQuery(
    "GET /staff/stores/:store_id/specials",
    { params: useShop().params },
    { once: true },
  );
  const owned = useOwnStores().map(({ id }) => id);
  return (
    <Page title="New special" description="A copy, which is not saved yet" back={BACK} wide>
      <Loaded query={query}>
        {({ specials }) => {
          const model = specials.find(({ special }) => special.id === wanted);
          if (!model) return <Notice>There is no such special. It may have been deleted.</Notice>;
          const { id: _, ...copy } = model.special;
          return (
            <SpecialEditor
              isCopy
              initial={{ ...copy, store_ids: model.store_ids.filter((id) => owned.includes(id)) }}
            />
          );
        }}
      </Loaded>
    </Page>
  );
}

function SpecialEditor({ initial, isCopy }: { initial: Draft; isCopy?: boolean }): ReactElement {
  const { params } = useShop();
  const [, navigate] = useLocation();
  const form = useForm({
    initial,
    path: "special",
    reread: async () => {
      if (!initial.id) return initial;
      const { specials } = await api("GET /staff/stores/:store_id/specials", { params });
      const saved = specials.find(({ special }) => special.id === initial.id);
      return saved && { ...saved.special, store_ids: saved.store_ids };
    },
    save: async ({ store_ids, ...special }) => {
      checkDraft(special);
      const [{ id }, body] = [special, { special, store_ids }];
      if (id) await api("PUT /staff/stores/:store_id/specials/:id", { params: { ...params, id }, body });
      else await api("POST /staff/stores/:store_id/specials", { params, body });
    },
    done: "Special saved",
    onSaved: () => navigate("/specials"),
  });
  const { store_ids: _, ...draft } = form.value;
  return (
    <div className="special-editor">
      <Form form={form} submit={isCopy ? "Save copy" : undefined}>
        <Card>
          <TextField
            label="Title"
            hint="Shoppers see it on the menu and in the bag."
            required
            {...form.field("title")}
          />
          <OptionalTextField label="Description" rows={2} {...form.field("description")} />
          <TranslationFields
            texts={{
              title: ["Title"],
              description: ["Description", 2],
              custom_badge: ["Badge"],
              terms: ["Small print", 2],
            }}
            {...form.field("translations")}
          />
          <SwitchField label="Switched on" {...form.field("enabled")} />
          <StoresField
            hint="A change here changes it in all of them."
            {...filled(form.field("store_ids"), [])}
            path="store_ids"
          />
        </Card>
        <DealFields form={form} />
        <TimingFields form={form} />
        <AudienceFields form={form} />
      </Form>
      <SampleBag draft={draft} />
    </div>
  );
}
