import { type ReactElement, useEffect, useRef, useState } from "react";
import type { ApiFailure } from "../../../client/failure.ts";
import type { SignedIn } from "../../../core/contract/accounts.ts";
import type { ProviderName } from "../../../core/contract/sessions.ts";
import { withLanguage } from "../../../core/words/catalogue.ts";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { tellHost } from "../../host/connection.ts";
import { Banner } from "../../ui/states.tsx";
import { sendReport } from "../upkeep/reports.ts";
import { CodeEntry } from "./code-form.tsx";
import { registration } from "./facts.ts";
import { failureWords } from "./form.tsx";

export interface Provider {
  name: ProviderName;
  start_url: string;
}

export interface Trip {
  provider: Provider;
  attempt: string;
  /** Null when the popup was blocked, and also when a host's opener policy hides one that opened. */
  popup: Window | null;
}

export const PROVIDER_LABELS: Record<ProviderName, string> = { google_oauth2: "Google", apple: "Apple" };

/** Call it straight from a click, or browsers block the popup. */
export function startTrip(provider: Provider): Trip {
  const attempt = Array.from(crypto.getRandomValues(new Uint32Array(8)), (part) =>
    part.toString(16).padStart(8, "0"),
  ).join("");
  const popup = open(
    withLanguage(`${provider.start_url}?attempt=${attempt}`),
    "_blank",
    "popup,width=480,height=640",
  );
  return { provider, attempt, popup };
}

interface PopupWaitProps {
  trip: Trip;
  onSignedIn: (session: SignedIn) => Promise<void>;
  /** Another trip, or none. */
  onTrip: (trip: Trip | undefined) => void;
}

/** Waits for the popup's code: by message where the popup can reach us, and else from the shopper. */
export function PopupWait({ trip, onSignedIn, onTrip }: PopupWaitProps): ReactElement {
  const { provider, attempt, popup } = trip;
  const label = PROVIDER_LABELS[provider.name];
  const [problem, setProblem] = useState<string>();
  const finish = async (code: string): Promise<void> =>
    onSignedIn(await api("POST /sessions/popup", { body: { attempt, code, ...registration() } }));

  const hear = useRef<(event: MessageEvent) => void>(null);
  hear.current = ({ source, origin, data }) => {
    if (!popup || source !== popup || origin !== new URL(provider.start_url).origin || !data?.coldframeSignIn)
      return;
    const { code, failure } = data.coldframeSignIn;
    const message = t("{label} login failed", { label });
    popup.close();
    if (code) finish(code).catch((error: ApiFailure) => setProblem(failureWords(error, message)));
    else if (failure === "cancelled") onTrip(undefined);
    else {
      setProblem(message);
      tellHost("error", { code: "sign_in_failed", message });
      sendReport(message);
    }
  };
  useEffect(() => {
    const listener = (event: MessageEvent): void => hear.current?.(event);
    addEventListener("message", listener);
    return () => removeEventListener("message", listener);
  }, []);

  const leave = (next?: Provider): void => {
    popup?.close();
    onTrip(next && startTrip(next));
  };
  if (problem) {
    return (
      <div className="stack account-form">
        <Banner>{problem}</Banner>
        <div className="field-pair">
          <button type="button" className="button" onClick={() => leave()}>
            {t("Cancel")}
          </button>
          <button type="button" className="button primary" onClick={() => leave(provider)}>
            {t("Try again")}
          </button>
        </div>
      </div>
    );
  }
  return (
    <div>
      <CodeEntry digits={6} verify={finish} onCancel={() => leave()}>
        <p role="status">
          {t("Continue in the {label} window. If it ends by showing a code, enter that here.", { label })}
        </p>
      </CodeEntry>
      <p className="account-aside">
        {t("No window? Allow pop-ups, then")}
        <button type="button" className="text-link" onClick={() => leave(provider)}>
          {t("Try again")}
        </button>
      </p>
    </div>
  );
}
