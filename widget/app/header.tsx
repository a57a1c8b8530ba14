import { useStore } from "@nanostores/react";
import { type ReactElement, useContext } from "react";
import { Link } from "wouter";
import { serverUrl } from "../api/request.ts";
import { storeLine } from "../copy/labels.ts";
import { BagButton } from "../features/bag/bag-buttons.tsx";
import { CategoryNav } from "../features/menu/category-nav.tsx";
import { SearchBox } from "../features/menu/search-box.tsx";
import { $hostOptions, tellHost } from "../host/connection.ts";
import { page, profile, ShopContext } from "../state/page.ts";
import { $partnerOptions } from "../state/partner-options.ts";
import { menuPath, PATHS } from "../state/paths.ts";
import { Icon } from "../ui/icon.tsx";

export function Header({ isBrowsing }: { isBrowsing: boolean }): ReactElement | null {
  const store = useContext(ShopContext);
  const host = useStore($hostOptions);
  const partner = useStore($partnerOptions);
  const { hasMenu, hasMenuTools, storePath } = profile();
  const { name, logo_url } = page().branding;
  const showsMenuTools = store && isBrowsing && hasMenuTools;
  const signIn = host?.hostSignsIn && !host.disableAuthFeatures && !partner.disableAuthFeatures;
  if (!hasMenu) return null;
  return (
    <header className="header">
      <div className="header-bar">
        <Link className="store-name" href={hasMenuTools ? menuPath() : PATHS.menu}>
          {logo_url && <img src={serverUrl(logo_url)} alt="" />}
          {name}
        </Link>
        <div className="header-actions">
          {signIn && (
            <button
              type="button"
              className="sign-in"
              onClick={() => tellHost("authEvent", { name: "initiateExternalAuth" })}
            >
              Sign in
            </button>
          )}
          <BagButton />
        </div>
        {showsMenuTools && <SearchBox />}
      </div>
      {store && storePath && (
        <p className="chosen-store">
          <Icon name="pin" />
          <span>{storeLine(store)}</span>
          <Link href={PATHS.stores}>Change store</Link>
        </p>
      )}
      {showsMenuTools && <CategoryNav />}
    </header>
  );
}
