import { useStore } from "@nanostores/react";
import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import { messages, t, translated } from "../../../core/words/t.ts";
import { $route } from "../../state/route.ts";
import { Icon } from "../../ui/icon.tsx";
import { $shopping } from "../location/shopping.ts";
import { openLocation, startLocation } from "../location/start.tsx";

const SECTIONS = messages({ "/stores": "Stores", "/products": "Products", "/brands": "Brands" });

/** The marketplace's part of the header. It gives way to a store's own tools, and to the checkout. */
export function MarketNav({ isShown }: { isShown: boolean }): ReactElement | null {
  const { path } = useStore($route);
  const shopping = useStore($shopping);
  useEffect(startLocation, []);
  if (!isShown) return null;
  return (
    <div className="market-nav">
      <nav aria-label={t("Marketplace")}>
        {Object.entries(SECTIONS).map(([href, label]) => (
          <Link key={href} href={href} aria-current={path.startsWith(href) ? "true" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <button type="button" onClick={openLocation}>
        <Icon name="pin" />
        {shopping && <span className="unseen">{t("Change location:")} </span>}
        <span>{translated(shopping?.location.cityState) ?? t("Set location")}</span>
      </button>
    </div>
  );
}
