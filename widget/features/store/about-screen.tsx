import type { ReactElement } from "react";
import type { PublicStore } from "../../../core/contract/stores.ts";
import type { ScheduledMode } from "../../../core/model/fulfilment.ts";
import { formatMoney } from "../../../core/model/money.ts";
import { t, translated } from "../../../core/words/t.ts";
import { serverUrl } from "../../api/request.ts";
import { addressLine, modeLabel } from "../../copy/labels.ts";
import { useShop } from "../../state/page.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Detail } from "../../ui/detail.tsx";
import { Picture } from "../../ui/picture.tsx";
import { type Figure, Figures } from "../common/figures.tsx";
import { scaled } from "../common/scaled.ts";
import { holidayLines, hoursLines } from "./hours-words.ts";
import { OpeningStatus } from "./store-strip.tsx";

function termsOf(store: PublicStore, mode: ScheduledMode): Figure[] {
  const minimum = store[`${mode}_minimum`];
  const fee = mode === "delivery" && store.delivery_fee_amount;
  return [
    ...hoursLines(store[`${mode}_hours`]),
    [t("Minimum order"), !!minimum && formatMoney(minimum)],
    [t("Usual fee"), !!fee && formatMoney(fee)],
    [
      t("Payment"),
      store[`${mode}_payment_options`].map((option) => translated(option)).join(", ") || translated("Cash"),
    ],
  ];
}

/** "Woman-owned", from "woman". */
function ownedBy(identification: string): string {
  const group = identification.replaceAll("_", " ").replace(/[ -]?owned$/i, "");
  return t("{group}-owned", {
    group: translated(group.replace(/^(bipoc|lgbtq\w*|aapi|.)/i, (start) => start.toUpperCase())),
  });
}

export function AboutScreen(): ReactElement {
  const store = useShop();
  useScreen({ title: `${t("About")} | ${store.name}`, description: translated(store.description) });
  const address = addressLine(store);
  const holidays = holidayLines(store);
  const badges = [
    store.recreational && t("Recreational"),
    store.medical && t("Medical"),
    ...store.ownership_identifications.map(ownedBy),
  ];
  return (
    <article className="about">
      <div className="stack">
        {store.photo && (
          <Picture
            className="store-photo"
            src={serverUrl(store.photo)}
            scaled={scaled(store.photo, "extraLarge", store.id)}
            eager
          />
        )}
        <h1 tabIndex={-1}>{t("About {store}", { store: store.name })}</h1>
        <OpeningStatus />
        <ul className="tags">{badges.map((badge) => badge && <li key={badge}>{badge}</li>)}</ul>
        {store.description && <p className="prose">{translated(store.description)}</p>}
        {store.address && (
          <Detail icon="pin" title={address}>
            <a
              className="text-link"
              href={`https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(address)}`}
              target="_blank"
              rel="noreferrer"
            >
              {t("Get directions")}
            </a>
          </Detail>
        )}
        <p className="contacts">
          {store.phone && (
            <a className="button" href={`tel:${store.phone.replace(/[^\d+]/g, "")}`} target="_top">
              {t("Call {phone}", { phone: store.phone })}
            </a>
          )}
          {store.email && (
            <a className="button" href={`mailto:${store.email}`} target="_top">
              {t("Email us")}
            </a>
          )}
        </p>
      </div>
      <div className="stack">
        {holidays.length > 0 && <Figures title={t("Holiday hours")} rows={holidays} />}
        {store.working_hours.length > 0 && (
          <Figures title={t("Store hours")} rows={hoursLines(store.working_hours)} />
        )}
        {store.reservation_modes.map((mode) => (
          <Figures key={mode} title={modeLabel(mode, store)} rows={termsOf(store, mode)} />
        ))}
      </div>
    </article>
  );
}
