import type { ReactElement } from "react";
import * as v from "valibot";
import { useLocation, useParams } from "wouter";
import type { StaffProduct } from "../../../../core/contract/staff/products.ts";
import { ProductDetails } from "../../../../core/model/product.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { OptionalTextField, SelectField, SwitchField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useForm } from "../../ui/use-form.ts";
import { TranslationFields } from "../common/translation-fields.tsx";
import { KIND_NAMES, LINEAGE_NAMES, optionsOf, optionsOr } from "../common/words.ts";
import { FactFields } from "./fact-fields.tsx";
import { useMenuWords } from "./menu-words.ts";
import { OfferFields } from "./offer-fields.tsx";
import { PhotoFields } from "./photo-fields.tsx";
import { newOffer, offerChanges } from "./product.ts";

const BACK = { href: "/products", label: "Products" };

const NEW_PRODUCT: StaffProduct = {
  ...v.parse(ProductDetails, { name: "new", url_slug: "new", kind: "flower" }),
  id: 0,
  name: "",
  offers: [newOffer("eighth_ounce")],
  jar: null,
};

export function NewProductScreen(): ReactElement {
  return (
    <Page title="New product" back={BACK}>
      <ProductEditor product={NEW_PRODUCT} />
    </Page>
  );
}

export function ProductScreen(): ReactElement {
  const params = { ...useShop().params, id: useParams().id ?? "" };
  const query = useQuery("GET /staff/stores/:store_id/products/:id", { params });
  return (
    <Page title={query.data?.product.name ?? "Product"} back={BACK}>
      <Loaded query={query}>{({ product }) => <ProductEditor key={product.id} product={product} />}</Loaded>
    </Page>
  );
}

function ProductEditor({ product }: { product: StaffProduct }): ReactElement {
  const { params } = useShop();
  const [, navigate] = useLocation();
  const words = useMenuWords();
  const form = useForm({
    initial: product,
    path: "product",
    reread: async () =>
      product === NEW_PRODUCT
        ? product
        : (await api("GET /staff/stores/:store_id/products/:id", { params: { ...params, id: product.id } }))
            .product,
    save: ({ id, url_slug, ...whole }, { offers, ...changes }, saved) =>
      product === NEW_PRODUCT
        ? api("POST /staff/stores/:store_id/products", { params, body: { product: whole } })
        : api("PATCH /staff/stores/:store_id/products/:id", {
            params: { ...params, id },
            body: {
              product: { ...changes, offer_changes: offers && offerChanges(offers, saved.offers) },
            },
          }),
    done: "Product saved",
    onSaved: () => navigate("/products"),
  });
  const { field, value } = form;
  const setKind = (kind: StaffProduct["kind"]): void => {
    const isUnpriced = value.offers.length === 1 && value.offers[0]?.price === null;
    const offers = value.offers.map(
      (it) => ({ ...it, weight: kind === "flower" ? "eighth_ounce" : "each" }) as const,
    );
    form.onChange({ ...value, kind, ...(isUnpriced && { offers }) });
  };
  return (
    <Form form={form}>
      <Card>
        <TextField label="Name" required {...field("name")} />
        <div className="fields">
          <OptionalTextField label="Brand" list="brands" {...field("brand")} />
          <SelectField
            label="Category"
            options={optionsOf(KIND_NAMES)}
            value={value.kind}
            onChange={setKind}
          />
        </div>
        <div className="fields">
          <OptionalTextField label="Subcategory" list="root_subtypes" {...field("root_subtype")} />
          <SelectField
            label="Strain type"
            options={optionsOr("None", LINEAGE_NAMES)}
            {...field("category")}
          />
        </div>
        {Object.entries(words).map(([id, list]) => (
          <datalist key={id} id={id}>
            {list.map((word) => (
              <option key={word} value={word} />
            ))}
          </datalist>
        ))}
        <OptionalTextField label="Description" rows={4} {...field("description")} />
        <TranslationFields
          texts={{ name: ["Name"], description: ["Description", 3] }}
          {...field("translations")}
        />
        <PhotoFields {...field("photos")} />
      </Card>
      <Card title="Price and stock">
        <OfferFields form={form} />

        <SwitchField label="Show on the menu" {...field("visible")} />
        <SwitchField label="Sold out" {...field("sold_out")} />
      </Card>
      <FactFields form={form} />
    </Form>
  );
}
