import { useStore } from "@nanostores/react";
import { atom } from "nanostores";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { StaffProduct } from "../../../../core/contract/staff/products.ts";
import type { Kind } from "../../../../core/model/kinds.ts";
import { formatMoney, sum } from "../../../../core/model/money.ts";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { SelectField, SwitchField, TextField } from "../../ui/fields.tsx";
import { plural } from "../../ui/format.ts";
import { Icon } from "../../ui/icon.tsx";
import { Card, Page } from "../../ui/page.tsx";
import { Badge, Empty, Loaded } from "../../ui/states.tsx";
import { Pager } from "../../ui/table.tsx";
import { useAction } from "../../ui/use-action.ts";
import { at } from "../../ui/use-form.ts";
import { Thumbnail } from "../common/pictures.tsx";
import { dotted, KIND_NAMES, optionsOr, priceLine } from "../common/words.ts";
import { formatAmount } from "./product.ts";
import { UnknownAmountsNotice } from "./unknown-amounts-screen.tsx";
import "./products.css";

const STATUS_NAMES = {
  available: "On the menu",
  sold_out: "Sold out",
  hidden: "Hidden",
  no_photo: "No photo",
};

interface Search {
  q: string;
  kind: Kind | null;
  status: keyof typeof STATUS_NAMES | null;
  page: number;
}

const EVERYTHING: Search = { q: "", kind: null, status: null, page: 1 };

/** By store. It outlasts the screen, so that the list is as it was after an edit. */
const $searches = atom<Record<number, Search>>({});

export function ProductsScreen(): ReactElement {
  const { params, may, setup } = useShop();
  const value = useStore($searches)[params.store_id] ?? EVERYTHING;
  const show = (next: Search): void => $searches.set({ ...$searches.get(), [params.store_id]: next });
  const search = { value, onChange: (next: Search): void => show({ ...next, page: 1 }) };
  const { status } = value;
  const query = useQuery(
    "GET /staff/stores/:store_id/products",
    {
      params,
      query: {
        ...value,
        kind: value.kind ?? undefined,
        status: status === "no_photo" ? undefined : (status ?? undefined),
        photo: status === "no_photo" ? "none" : undefined,
      },
    },
    { keep: true },
  );
  const add = may("owner") && (
    <>
      {setup.menu && (
        <Link href="/products/photos" className="button">
          <Icon name="upload" />
          Photos
        </Link>
      )}
      <Link href="/products/new" className="button primary">
        <Icon name="add" />
        Add product
      </Link>
    </>
  );
  const importLink = may("owner") && (
    <Link href="/import" className="button">
      Import a menu
    </Link>
  );
  return (
    <Page title="Products" actions={add}>
      <UnknownAmountsNotice />
      {setup.menu && (
        <div className="product-search">
          <TextField
            label="Search products"
            hideLabel
            type="search"
            maxLength={300}
            placeholder="Name, brand or SKU"
            {...at(search, "q")}
          />
          <SelectField
            label="Category"
            hideLabel
            options={optionsOr("All categories", KIND_NAMES)}
            {...at(search, "kind")}
          />
          <SelectField
            label="Status"
            hideLabel
            options={optionsOr("Any status", STATUS_NAMES)}
            {...at(search, "status")}
          />
        </div>
      )}
      <Loaded query={query}>
        {({ products, total }) => (
          <Card>
            {setup.menu ? (
              <div className="actions muted hint">
                <span className="grow" role="status">
                  {total === 0 ? "No product matches." : plural(total, "product")}
                </span>
                {total > 0 && <span aria-hidden="true">Sold out</span>}
              </div>
            ) : (
              <Empty icon="box" title="No products yet" action={importLink}>
                The quickest way to start is a spreadsheet from your point of sale.
              </Empty>
            )}
            {products.length > 0 && (
              <ul className="product-list" aria-label="Products">
                {products.map((product) => (
                  <ProductRow key={product.id} product={product} />
                ))}
              </ul>
            )}
            <Pager
              page={value.page}
              total={total}
              onChange={(page) => {
                show({ ...value, page });
                scrollTo(0, 0);
              }}
            />
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

function ProductRow({ product }: { product: StaffProduct }): ReactElement {
  const { params, may } = useShop();
  const { busy, run } = useAction();
  const { id, name, offers, sold_out } = product;
  const mark = (next: boolean): void => {
    if (busy) return;
    void run(
      () =>
        api("PUT /staff/stores/:store_id/products/:id/sold_out", {
          params: { ...params, id },
          body: { sold_out: next },
        }),
      next ? `${name} is sold out` : `${name} is no longer marked sold out`,
    );
  };
  const [cheapest] = offers.toSorted((a, b) => a.price - b.price);
  return (
    <li className="titled">
      <Thumbnail url={product.photos[0]?.urls.small} />
      <div className="grow">
        {may("owner") ? <Link href={`/products/${id}`}>{name}</Link> : <strong>{name}</strong>}
        <span className="muted">{dotted(product.brand, KIND_NAMES[product.kind], product.amount)}</span>
        <span className="actions">
          {cheapest && (offers.length > 1 ? `From ${formatMoney(cheapest.price)}` : priceLine(cheapest))}
          <Availability {...product} />
        </span>
      </div>
      <SwitchField label={`${name} is sold out`} hideLabel value={sold_out} onChange={mark} />
    </li>
  );
}

function Availability({ visible, sold_out, offers, jar }: StaffProduct): ReactElement | null {
  if (!visible) return <Badge>Hidden</Badge>;
  if (sold_out) return <Badge tone="warning">Sold out</Badge>;
  const packs = offers.filter(({ counted }) => counted !== null);
  const total = (figure: "counted" | "held" | "stock"): number => sum(packs.map((it) => it[figure] ?? 0));
  return (
    <>
      {offers.every(({ stock }) => stock === 0) && <Badge tone="warning">None for sale</Badge>}
      {jar && <Levels {...jar} unit=" g" />}
      {packs.length > 0 && (
        <Levels counted={total("counted")} held={total("held")} for_sale={total("stock")} />
      )}
    </>
  );
}

function Levels(props: NonNullable<StaffProduct["jar"]> & { unit?: string }): ReactElement {
  const { counted, held, for_sale, unit = "" } = props;
  const figure = (amount: number, name: string): string =>
    `${formatAmount(amount)}${unit} ${name}`.replaceAll(" ", "\u00a0");
  return (
    <span className="muted">
      {dotted(figure(counted, "counted"), figure(held, "held"), figure(for_sale, "for sale"))}
    </span>
  );
}
