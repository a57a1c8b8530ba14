import type { ReactElement } from "react";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { page } from "../../state/page.ts";
import { storeIdHere } from "./facts.ts";

export function useStoreHere(): PublicStore | undefined {
  const { store } = page();
  const id = storeIdHere() ?? 0;
  const { data } = useQuery(
    "GET /stores/:id",
    { params: { id } },
    { personal: true, skip: store !== null || id === 0 },
  );
  return store ?? data?.store;
}

/** Opens the shopper's mail or phone, so that a half-done form stays. */
export function SupportLink(): ReactElement | null {
  const store = useStoreHere();
  const [email, phone] = [page().operator.support_email ?? store?.email, store?.phone];
  if (!email && !phone) return null;
  return (
    <a
      className="text-link"
      href={email ? `mailto:${email}` : `tel:${phone}`}
      target="_blank"
      rel="noreferrer"
    >
      {t("Contact support")}
    </a>
  );
}
