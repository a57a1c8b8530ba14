import { useStore } from "@nanostores/react";
import { type ReactElement, useState } from "react";
import type { Cart } from "../../../core/contract/cart-shapes.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { $counts } from "../../state/bag-counts.ts";
import { linesOf } from "../product/use-lines.ts";
import { Suggestion } from "./suggestion.tsx";

export function Toppers({ cart }: { cart: Cart }): ReactElement | null {
  // The bag as it was opened, so that the row does not reshuffle under a finger.
  const [product_ids] = useState(() => [...new Set(cart.products.map((line) => `${line.id}`))]);
  const { data } = useQuery("GET /stores/:id/cart_toppers", {
    params: { id: cart.store.id },
    query: { product_ids },
  });
  const counts = useStore($counts);
  const products = data?.products.filter((product) => linesOf(product, counts).length === 0) ?? [];
  if (products.length === 0) return null;
  return (
    <section className="toppers">
      <h2>{t("Add to your order")}</h2>
      <ul className="suggested">
        {products.map((product) => (
          <Suggestion key={product.id} product={product} />
        ))}
      </ul>
    </section>
  );
}
