import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import type { PublicSpecial } from "../../../core/contract/specials.ts";
import { translated } from "../../../core/words/t.ts";
import { calmTitle } from "../../copy/calm-title.ts";
import { todaysSpecials } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { categoryPath, specialPath } from "../../state/paths.ts";
import { Carousel } from "../common/carousel.tsx";
import { badgeText, OnlyFor } from "../product/facts.tsx";

type Tile = Pick<PublicSpecial, "id" | "title" | "special_amount" | "custom_badge" | "reservation_modes">;

export function SpecialTile({ special, children }: { special: Tile; children?: ReactNode }): ReactElement {
  return (
    <li className="special-tile">
      <Link href={specialPath(special)}>
        <strong>{badgeText(useShop(), special.custom_badge, special.special_amount)}</strong>{" "}
        <span>{calmTitle(special.title)}</span> {children}
      </Link>
    </li>
  );
}

export function SpecialsRow({ specials }: { specials: Tile[] }): ReactElement {
  const store = useShop();
  const label = translated(store.specials_row_configs?.custom_display_name) || todaysSpecials(store);
  return (
    <Carousel id="specials" label={label} all={{ href: categoryPath("sale") }}>
      {specials.map((special) => (
        <SpecialTile key={special.id} special={special}>
          <OnlyFor modes={special.reservation_modes} />
        </SpecialTile>
      ))}
    </Carousel>
  );
}
