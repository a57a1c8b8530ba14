import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import { servedTypes } from "../../../core/model/customer-type.ts";
import { messages, t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { chooseCustomerType } from "../../state/customer-type.ts";
import { useShop } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { LanguageSwitch } from "../common/language-switch.tsx";
import { LegalNotice } from "../common/legal-notice.tsx";
import { resetKiosk } from "./kiosk-state.ts";

const CHECK_MS = 60_000;
const START = messages({ adult_use: "Adult use", medical: "Medical patient" });

export function LandingScreen(): ReactElement {
  const store = useShop();
  const served = servedTypes(store);
  const { data, error, reload } = useQuery("GET /kiosk/status", {});
  useScreen({ title: store.name });
  // biome-ignore lint/correctness/useExhaustiveDependencies: `reload` always reads the same path
  useEffect(() => {
    const checking = setInterval(reload, CHECK_MS);
    return () => clearInterval(checking);
  }, []);
  const isRevoked = error?.code === "kiosk_unknown";
  useEffect(() => {
    if (isRevoked) void resetKiosk();
  }, [isRevoked]);

  return (
    <main className="kiosk-screen kiosk-landing">
      <span className="emblem">
        <Icon name="bag" />
      </span>
      <h1 tabIndex={-1}>{t("Welcome to {store}", { store: store.name })}</h1>
      <p role="status">{data?.closure ?? t("Order here, then pay and collect at the counter.")}</p>
      {served.map((type) => (
        <Link
          key={type}
          className="button primary"
          href={PATHS.menu}
          onClick={() => chooseCustomerType(type)}
        >
          {served.length > 1
            ? `${START[type]}, ${store.minimum_ages[type]}+`
            : data?.closure
              ? t("Browse the menu")
              : t("Tap to start your order")}
        </Link>
      ))}
      <small>
        {served.length === 1 &&
          `${t("You must be {age} or older.", { age: store.minimum_ages[served[0]] })} `}
        {store.medical
          ? t("Please have your ID and any medical card ready.")
          : t("Please have your ID ready.")}
      </small>
      <LanguageSwitch />
      <LegalNotice store={store} />
    </main>
  );
}
