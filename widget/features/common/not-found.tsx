import type { ReactElement } from "react";
import { messages, t } from "../../../core/words/t.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";
import { ShopLink } from "./shop-link.tsx";

const TITLES = messages({
  page: "We can’t find that page",
  store: "We can’t find that store",
  product: "We can’t find that product",
  brand: "We can’t find that brand",
  place: "We can’t find that place",
  collection: "We can’t find that collection",
  special: "We can’t find that special",
  order: "We can’t find that order",
});

export function NotFound({ thing = "page" }: { thing?: keyof typeof TITLES }): ReactElement {
  const title = TITLES[thing];
  useScreen({ title, status: 404 });
  return (
    <EmptyState icon="search" title={title} text={t("The link may be out of date.")}>
      <ShopLink className="button primary">{t("Back to the menu")}</ShopLink>
    </EmptyState>
  );
}
