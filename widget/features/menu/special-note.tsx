import type { ReactElement } from "react";
import { useQuery } from "../../api/use-query.ts";
import { useShop } from "../../state/page.ts";
import { SpecialTitle } from "../common/special-title.tsx";

/** Names the special that a listing is narrowed to. One that needs a code is not listed, and goes unnamed. */
export function SpecialNote({ id }: { id: number }): ReactElement | null {
  const { data } = useQuery("GET /stores/:id/specials", {
    params: { id: useShop().id },
    query: { special_id: id },
  });
  const special = data?.specials[0];
  if (!special) return null;
  return (
    <div className="special-note">
      <SpecialTitle title={special.title} />
      {special.description && <p className="muted prose">{special.description}</p>}
    </div>
  );
}
