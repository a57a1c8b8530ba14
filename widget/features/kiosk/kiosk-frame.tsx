import { useStore } from "@nanostores/react";
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { KIOSK_PATHS } from "../../../core/model/kiosk.ts";
import { t } from "../../../core/words/t.ts";
import { notify } from "../../state/notices.ts";
import { page } from "../../state/page.ts";
import { $route } from "../../state/route.ts";
import { Spinner } from "../../ui/states.tsx";
import { KioskBar } from "./kiosk-bar.tsx";
import { $resetting, openKiosk } from "./kiosk-state.ts";
import { LandingScreen } from "./landing-screen.tsx";
import { SetupScreen } from "./setup-screen.tsx";
import { ThanksScreen } from "./thanks-screen.tsx";

/** Puts a store's screens, which are its children, between a kiosk's landing and its thank-you. */
export function KioskFrame({ language, children }: { language: string; children: ReactNode }): ReactElement {
  const { path } = useStore($route);
  const [isSetup] = useState(path === KIOSK_PATHS.setup);
  return (
    <div className="kiosk" lang={isSetup ? "en" : language}>
      {isSetup ? <SetupScreen /> : <Visit path={path}>{children}</Visit>}
    </div>
  );
}

function Visit({ path, children }: { path: string; children: ReactNode }): ReactElement {
  const resetting = useStore($resetting);
  // Before any screen asks for data, which must be priced for the kiosk.
  useLayoutEffect(openKiosk, []);
  useEffect(() => {
    addEventListener("click", keepInside, true);
    return () => removeEventListener("click", keepInside, true);
  }, []);

  if (resetting !== "no") {
    return (
      <main className="kiosk-screen">
        <h1>{resetting === "offline" ? t("This kiosk is offline") : t("Starting over")}</h1>
        {resetting === "offline" && <p>{t("Please order at the counter while it reconnects.")}</p>}
        <Spinner />
      </main>
    );
  }
  if (path === KIOSK_PATHS.landing) return <LandingScreen />;
  if (/^(\/cart\/[^/]+)?\/thankyou$/.test(path)) return <ThanksScreen />;
  return <KioskBar>{children}</KioskBar>;
}

/** Another site or tab has no way back to the kiosk, and is never reset. */
function keepInside(event: MouseEvent): void {
  const link = (event.target as Element).closest?.("a");
  if (!link || (!link.target && link.href.startsWith(`${location.origin}${page().prefix}/`))) return;
  event.preventDefault();
  notify(t("This link does not open on a kiosk. Please ask a member of staff."));
}
