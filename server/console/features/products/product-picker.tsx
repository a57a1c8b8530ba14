import { type ReactElement, useRef, useState } from "react";
import type { StaffProduct } from "../../../../core/contract/staff/products.ts";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import { TextField } from "../../ui/fields.tsx";
import { dotted, priceLine } from "../common/words.ts";
import "./products.css";

const MATCHES_SHOWN = 6;

export function ProductPicker(props: {
  label: string;
  onPick: (product: StaffProduct) => void;
}): ReactElement {
  const { params } = useShop();
  const [q, setQ] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const { data, error } = useQuery(
    "GET /staff/stores/:store_id/products",
    { params, query: { q, per_page: MATCHES_SHOWN } },
    { skip: !q.trim(), keep: true, once: true },
  );
  const pick = (product: StaffProduct): void => {
    props.onPick(product);
    setQ("");
    input.current?.focus();
  };
  return (
    <div className="product-picker">
      <TextField
        ref={input}
        label={props.label}
        type="search"
        placeholder="Search by name or brand"
        hint={error?.message ?? (data?.total === 0 && "No product matches.")}
        value={q}
        onChange={setQ}
        // It would submit the form around it.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {data?.products.map((product) => (
        <button key={product.id} type="button" onClick={() => pick(product)}>
          <strong>{product.name}</strong>{" "}
          <span className="muted">
            {dotted(product.brand, product.offers[0] && priceLine(product.offers[0]))}
          </span>
        </button>
      ))}
    </div>
  );
}
