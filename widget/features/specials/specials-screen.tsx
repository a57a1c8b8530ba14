import type { ReactElement } from "react";
import type { PublicSpecial } from "../../../core/contract/specials.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { categoryLabel, storeWord } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";
import { Pending } from "../common/pending.tsx";
import { ShopLink } from "../common/shop-link.tsx";
import { Listing } from "../menu/listing.tsx";
import { SpecialTile } from "../menu/special-tile.tsx";
import { whenWords } from "./special-words.ts";

/** Every special that is on or coming, and then every product whose price is down. */
export function SpecialsScreen(): ReactElement {
  const store = useShop();
  const params = { id: store.id };
  const query = useQuery("GET /stores/:id/specials", { params, query: {} });
  const menu = useQuery("GET /stores/:id/menu_categories", { params });
  if (!query.data || !menu.data) return <Pending query={query.data ? menu : query} />;

  const name = storeWord(store, "specials", categoryLabel(store, "sale"));
  const specials = query.data.specials.filter((special) => !special.hidden_from_page);
  if (!menu.data.categories.some(({ category, total }) => category === "sale" && total > 0)) {
    return <WithoutProducts name={name} specials={specials} />;
  }
  return (
    <Listing
      name={name}
      scope={{ collection: "sale" }}
      from="fromAllSpecials=true"
      subheading={t("Reduced now")}
    >
      <Tiles specials={specials} />
    </Listing>
  );
}

function WithoutProducts({ name, specials }: { name: string; specials: PublicSpecial[] }): ReactElement {
  useScreen({ title: `${name} | ${useShop().name}` });
  if (specials.length === 0) {
    return (
      <EmptyState icon="tag" title={name} text={t("There are none right now. Please check back soon.")}>
        <ShopLink className="button primary">{t("Back to the menu")}</ShopLink>
      </EmptyState>
    );
  }
  return (
    <>
      <div className="listing-head">
        <h1 tabIndex={-1}>{name}</h1>
      </div>
      <Tiles specials={specials} />
    </>
  );
}

function Tiles({ specials }: { specials: PublicSpecial[] }): ReactElement {
  const isLater = ({ status }: PublicSpecial): number => Number(status !== "today");
  return (
    <ul className="tiles special-tiles">
      {specials
        .toSorted((a, b) => isLater(a) - isLater(b))
        .map((special) => (
          <SpecialTile key={special.id} special={special}>
            <small>
              {[special.status !== "today" && t("Coming up"), ...whenWords(special)]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </SpecialTile>
        ))}
    </ul>
  );
}
