import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { partsOf } from "../../../core/model/special-types.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { calmTitle } from "../../copy/calm-title.ts";
import { categoryLabel, storeWord } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { categoryPath } from "../../state/paths.ts";
import { $route } from "../../state/route.ts";
import { NotFound } from "../common/not-found.tsx";
import { Pending } from "../common/pending.tsx";
import { Listing } from "../menu/listing.tsx";
import { BundleBuilder, bundlePartIn } from "./bundle-builder.tsx";
import { conditionWords } from "./special-words.ts";

export function SpecialScreen({ id }: { id: string }): ReactElement {
  const store = useShop();
  const { search } = useStore($route);
  const query = useQuery("GET /stores/:id/specials", { params: { id: store.id }, query: { special_id: id } });
  if (!query.data && query.error?.code !== "invalid_request") return <Pending query={query} />;
  const special = query.data?.specials.find((it) => `${it.id}` === id);
  if (!special) return <NotFound thing="special" />;

  const bundle = partsOf(special);
  const part = bundle ? bundlePartIn(search) : undefined;
  const conditions = conditionWords(store, special);
  return (
    <Listing
      name={calmTitle(special.title)}
      description={special.description}
      scope={{ special_id: special.id, bundle_part: part }}
      back={{ href: categoryPath("sale"), label: storeWord(store, "specials", categoryLabel(store, "sale")) }}
      from={`${bundle ? "bundleSpecialId" : "fromSpecialId"}=${special.id}`}
      subheading={part === "independent" ? t("Qualifying products") : t("Eligible products")}
    >
      <div className="special-terms">
        {special.status !== "today" && (
          <p className="opening">{t("Not on yet. Prices below are today’s.")}</p>
        )}
        {conditions.length > 0 && (
          <ul className="tags">
            {conditions.map((words) => (
              <li key={words}>{words}</li>
            ))}
          </ul>
        )}
        {bundle && part && <BundleBuilder special={special} bundle={bundle} part={part} />}
        {special.terms && <p className="muted prose">{special.terms}</p>}
      </div>
    </Listing>
  );
}
