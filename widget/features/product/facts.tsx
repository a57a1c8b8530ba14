import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import type { ReservationMode } from "../../../core/model/fulfilment.ts";
import type { Weight } from "../../../core/model/weights.ts";
import { reviewsAreOn } from "../../../core/rules/review-switch.ts";
import { formatMeasure, formatPercent, formatTenths } from "../../../core/words/formats.ts";
import { t } from "../../../core/words/t.ts";
import { categoryLabel, onlyWords, storeWord } from "../../copy/labels.ts";
import { cashBackName, profile, useShop } from "../../state/page.ts";
import { $accountsOn } from "../../state/session.ts";

const MAX_CUSTOM_BADGE = 7;
const MAX_BUNDLE_BADGE = 10;

/** `amount` is the server's text for the special, such as "20% OFF". */
export function badgeText(store: PublicStore, custom: string | null, amount: string | null): string {
  const isBundle = amount === "BUNDLE";
  const most = isBundle ? MAX_BUNDLE_BADGE : MAX_CUSTOM_BADGE;
  const usual = isBundle
    ? storeWord(store, "bundle", t("BUNDLE"))
    : storeWord(store, "specials_badge", t("SALE"));
  const letters = [...(custom || (amount && !isBundle ? "" : usual))];
  return letters.length > most ? `${letters.slice(0, most).join("")}…` : letters.join("") || `${amount}`;
}

export function percentText(percent: number): string {
  return formatPercent(Number(percent.toFixed(percent < 1 ? 2 : 1)));
}

export function potencies({ dosage, percent_thc, percent_cbd }: ProductSummary): string[] {
  const thc = dosage ? `${formatMeasure(dosage)} mg` : percent_thc && percentText(percent_thc);
  // A trace of CBD is noise on a card.
  const cbd = percent_cbd !== null && percent_cbd >= 1 && percentText(percent_cbd);
  return [thc && `THC ${thc}`, cbd && `CBD ${cbd}`].filter((text) => typeof text === "string");
}

/** The special's badge, and the cash back that `weight` earns or, without one, that any does. */
export function Badge({
  product,
  weight,
}: {
  product: ProductSummary;
  weight?: Weight | undefined;
}): ReactElement {
  const byWeight = product.brand_special_prices;
  // Only a shopper who can sign in can earn it.
  const cashBack = useStore($accountsOn) && (weight ? byWeight[weight] : Object.values(byWeight)[0]);
  const text = badgeText(useShop(), product.special_custom_badge, product.special_amount);
  return (
    <>
      {product.special_id !== null && <span className="badge">{text}</span>}
      {cashBack && <span className="badge earns">{cashBack.discount_label || cashBackName()}</span>}
    </>
  );
}

/** The condition on a special that not every way of ordering gets. A kiosk's menu has only its own. */
export function OnlyFor({ modes }: { modes: readonly ReservationMode[] | undefined }): ReactElement | null {
  const store = useShop();
  const words = modes && !profile().isShared && onlyWords(store, modes);
  return words ? <span className="muted only-for">{words}</span> : null;
}

/** Lineage, potency and rating. */
export function Facts({ product }: { product: ProductSummary }): ReactElement {
  const store = useShop();
  return (
    <p className="facts">
      {product.category && (
        <span className={`lineage ${product.category}`}>{categoryLabel(store, product.category)}</span>
      )}
      {potencies(product).map((text) => (
        <span key={text}>{text}</span>
      ))}
      {product.aggregate_rating && reviewsAreOn(store, profile()) && (
        <span
          className="rating"
          role="img"
          aria-label={t("Rated {rating, number} out of 5 by {count}", {
            rating: product.aggregate_rating,
            count: product.review_count,
          })}
        >
          {formatTenths(product.aggregate_rating)} ({product.review_count})
        </span>
      )}
    </p>
  );
}
