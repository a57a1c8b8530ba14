import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { isKind } from "../../../core/model/kinds.ts";
import { t } from "../../../core/words/t.ts";
import { categoryLabel, isCategory } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { $route } from "../../state/route.ts";
import { NotFound } from "../common/not-found.tsx";
import { Listing } from "./listing.tsx";
import { specialScope } from "./listing-query.ts";
import { SpecialNote } from "./special-note.tsx";

/** A category, search results or the whole menu. */
export function ListingScreen({ category }: { category?: string | undefined }): ReactElement {
  const store = useShop();
  const scope = specialScope(useStore($route).search);
  if (category === undefined) {
    return (
      <Listing name={scope.special_id ? t("Eligible products") : t("All products")} scope={scope}>
        {scope.special_id && <SpecialNote id={Number(scope.special_id)} />}
      </Listing>
    );
  }
  if (!isCategory(category)) return <NotFound />;
  const key = category === "sale" ? "collection" : isKind(category) ? "kind" : "category";
  return <Listing name={categoryLabel(store, category)} scope={{ [key]: category }} />;
}
