import { type ReactElement, useState } from "react";
import { useShop } from "../../api/session.ts";
import { useQuery } from "../../api/use-query.ts";
import type { Binding } from "../../ui/use-form.ts";
import { Chips } from "../common/several-of.tsx";
import { ProductPicker } from "./product-picker.tsx";

/** The most ids that one call looks up. */
const NAMES_LOADED = 50;

export function ChosenProducts({ value, onChange }: Binding<number[]>): ReactElement {
  const { params } = useShop();
  const [picked, setPicked] = useState<{ id: number; name: string }[]>([]);
  const { data } = useQuery(
    "GET /staff/stores/:store_id/products",
    { params, query: { id: value.slice(0, NAMES_LOADED).map(String) } },
    { skip: value.length === 0, keep: true, once: true },
  );
  const known = [...picked, ...(data?.products ?? [])];
  return (
    <div className="field">
      <ProductPicker
        label="Particular products"
        onPick={(product) => {
          setPicked([...picked, product]);
          onChange([...new Set([...value, product.id])]);
        }}
      />
      <Chips
        value={value}
        onChange={onChange}
        nameOf={(id) => known.find((it) => it.id === id)?.name ?? `Product ${id}`}
      />
    </div>
  );
}
