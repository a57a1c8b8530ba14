import { useStore } from "@nanostores/react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { t } from "../../../core/words/t.ts";
import { profile } from "../../state/page.ts";
import { $partnerOptions } from "../../state/partner-options.ts";
import { menuPath } from "../../state/paths.ts";

interface ShopLinkProps {
  className: string;
  storeId?: number | undefined;
  onClick?: (() => void) | undefined;
  children: ReactNode;
}

export function continueShopping(): string {
  return profile().namesStoreOnReturn ? t("Keep shopping this store") : t("Continue shopping");
}

/** The way back to the products: our menu, or the page that a host with its own menu has named. */
export function ShopLink({ storeId, ...link }: ShopLinkProps): ReactElement | null {
  const { redirectUrl } = useStore($partnerOptions);
  if (profile().hasMenu) return <Link href={menuPath(storeId)} {...link} />;
  return redirectUrl ? <a href={redirectUrl} target="_top" {...link} /> : null;
}
