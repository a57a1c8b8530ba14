import { type ReactElement, useContext } from "react";
import { Link } from "wouter";
import { t } from "../../core/words/t.ts";
import { serverUrl } from "../api/request.ts";
import { storeLine } from "../copy/labels.ts";
import { AccountButton } from "../features/account/account-button.tsx";
import { BagButton } from "../features/bag/bag-buttons.tsx";
import { CategoryNav } from "../features/menu/category-nav.tsx";
import { SearchBox } from "../features/menu/search-box.tsx";
import { page, profile, ShopContext } from "../state/page.ts";
import { menuPath, PATHS } from "../state/paths.ts";
import { Icon } from "../ui/icon.tsx";
import { Lazy } from "./lazy.tsx";

interface HeaderProps {
  isBrowsing: boolean;
  isCheckout: boolean;
}

export function Header({ isBrowsing, isCheckout }: HeaderProps): ReactElement | null {
  const store = useContext(ShopContext);
  const { hasMenu, hasMenuTools, isMarketplace, isShared, hostBridge, storePath } = profile();
  const { name, logo_url } = page().branding;
  const showsMenuTools = store && isBrowsing && hasMenuTools;
  // Checkout hides the bar. With no host around it, the page still says whose it is.
  if (!hasMenu || (isCheckout && hostBridge !== "none")) return null;
  return (
    <header className="header">
      <div className="header-bar">
        <Link className="store-name" href={isMarketplace ? "/" : hasMenuTools ? menuPath() : PATHS.menu}>
          {logo_url && <img src={serverUrl(logo_url)} alt="" />}
          {name}
        </Link>
        {isMarketplace && (
          <Lazy module="market">{({ MarketNav }) => <MarketNav isShown={isBrowsing && !store} />}</Lazy>
        )}
        {(!isCheckout || isShared) && (
          <div className="header-actions">
            <AccountButton />
            <BagButton />
          </div>
        )}
        {showsMenuTools && <SearchBox />}
      </div>
      {store && storePath && (
        <p className="chosen-store">
          <Icon name="pin" />
          <span>{storeLine(store)}</span>
          <Link href={PATHS.stores}>{t("Change store")}</Link>
        </p>
      )}
      {showsMenuTools && <CategoryNav />}
    </header>
  );
}
