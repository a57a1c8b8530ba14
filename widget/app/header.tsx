import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { BagButton } from "../features/bag/bag-buttons.tsx";
import { CategoryNav } from "../features/menu/category-nav.tsx";
import { SearchBox } from "../features/menu/search-box.tsx";
import { $hostOptions, tellHost } from "../host/connection.ts";
import { useShop } from "../state/page.ts";
import { PATHS } from "../state/paths.ts";

export function Header({ showsMenuTools }: { showsMenuTools: boolean }): ReactElement {
  const store = useShop();
  const host = useStore($hostOptions);
  return (
    <header className="header">
      <div className="header-bar">
        <Link className="store-name" href={PATHS.menu}>
          {store.name}
        </Link>
        <div className="header-actions">
          {host?.hostSignsIn && !host.disableAuthFeatures && (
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
      {showsMenuTools && <CategoryNav />}
    </header>
  );
}
