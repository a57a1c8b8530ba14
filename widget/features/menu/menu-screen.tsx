import type { ReactElement } from "react";
import { t, translated } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { LateRow } from "../../dom/late-rows.tsx";
import { useShop } from "../../state/page.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { StoreStrip } from "../store/store-strip.tsx";
import { Row, RowSkeleton } from "./row.tsx";
import { SpecialsRow } from "./special-tile.tsx";

/** The front of the menu: the store's news, and its rows. */
export function MenuScreen(): ReactElement {
  const store = useShop();
  const { data, error, reload } = useQuery("GET /stores/:id/menu_rows", { params: { id: store.id } });
  useScreen(
    data ? { title: `${t("Menu")} | ${store.name}`, description: translated(store.description) } : null,
  );

  if (!data) return error ? <LoadFailure onRetry={reload} /> : <RowSkeleton />;
  const [first, ...others] = data.rows.map((row, index) => {
    const drawn = <Row key={row.category} row={row} place={index} />;
    return index === 0 ? (
      drawn
    ) : (
      <LateRow key={row.category} id={row.category}>
        {drawn}
      </LateRow>
    );
  });
  if (!first)
    return <EmptyState icon="bag" title={t("Nothing on the menu yet")} text={t("Please check back soon.")} />;
  return (
    <>
      <h1 className="unseen" tabIndex={-1}>
        {t("{store} menu", { store: store.name })}
      </h1>
      <StoreStrip />
      {/* Products come first, so that a phone's first screen has some. */}
      {first}
      {data.specials.length > 0 && <SpecialsRow specials={data.specials} />}
      {others}
    </>
  );
}
