import { type FormEvent, type ReactElement, useEffect, useRef, useState } from "react";
import type { LocationProblem } from "../../../core/model/shopping.ts";
import { t } from "../../../core/words/t.ts";
import { $customerType, api } from "../../api/request.ts";
import { useQuery } from "../../api/use-query.ts";
import { chooseCustomerType } from "../../state/customer-type.ts";
import { closeDialog } from "../../state/dialogs.ts";
import { page } from "../../state/page.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { AddressSearch } from "../bag/address-search.tsx";
import { PreferenceFields } from "./preference-fields.tsx";
import { problemText } from "./problems.ts";
import {
  $shopping,
  coordinatesText,
  DEFAULT_PREFERENCES,
  preferencesQuery,
  saveShopping,
  stopAskingLocation,
} from "./shopping.ts";

const SUGGEST_PAUSE_MS = 200;
const POSITION_TIMEOUT_MS = 10_000;

function close(): void {
  stopAskingLocation();
  closeDialog();
}

function devicePosition(): Promise<string> {
  return new Promise((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coordinatesText(coords.latitude, coords.longitude)),
      reject,
      { timeout: POSITION_TIMEOUT_MS },
    ),
  );
}

export function LocationDialog(): ReactElement {
  const saved = $shopping.get();
  const credit = useQuery("GET /delivery/settings", {}).data?.attribution;
  const form = useRef<HTMLFormElement>(null);
  const [address, setAddress] = useState(saved?.address ?? "");
  const [preferences, setPreferences] = useState(
    saved?.preferences ?? {
      ...DEFAULT_PREFERENCES,
      ...($customerType.get() === "medical" && { storeType: "medical" as const }),
    },
  );
  const [problem, setProblem] = useState<LocationProblem | null>(null);
  const [isDenied, setDenied] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const lastPosition = saved && !saved.address ? saved.location.coordinates : null;

  const update = async (coordinates: string | undefined): Promise<void> => {
    setBusy(true);
    const body = { ...preferencesQuery(preferences), ...(coordinates ? { coordinates } : { address }) };
    const answer = await api("POST /locations", { body }).catch(() => null);
    setBusy(false);
    if (!answer?.location || answer.problem) return setProblem(answer?.problem ?? "error");
    saveShopping({ location: answer.location, address: coordinates ? "" : address.trim(), preferences });
    if (preferences.storeType === "medical") chooseCustomerType("medical");
    close();
  };
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    const keepsPosition = lastPosition && !address.trim();
    if (!isBusy)
      void update(keepsPosition ? coordinatesText(lastPosition.lat, lastPosition.long) : undefined);
  };
  const focusAddress = (): void => void setTimeout(() => form.current?.querySelector("input")?.focus());
  const askDevice = (): Promise<void> =>
    devicePosition().then(update, () => {
      setDenied(true);
      focusAddress();
    });
  const goBack = (): void => {
    setProblem(null);
    focusAddress();
  };

  const [title, advice] = problem
    ? problemText(problem, page().operator.name)
    : [t("Find products at stores near you.")];
  return (
    <Dialog title={title} placement="centre" onClose={problem ? goBack : close}>
      {problem ? (
        <Problem
          advice={advice}
          action={problem === "deliveryAddress" ? t("Okay") : t("Go Back")}
          onBack={goBack}
        />
      ) : (
        <form ref={form} className="dialog-body location-form" noValidate onSubmit={onSubmit}>
          <div>
            <AddressSearch
              label={t("Enter your location")}
              placeholder={lastPosition ? t("Your location") : t("Address, postal code, or city and state")}
              pauseMs={SUGGEST_PAUSE_MS}
              credit={credit}
              value={address}
              onChange={setAddress}
            />
            {isDenied ? (
              <p className="field-note" role="alert">
                {t("We couldn’t get your location. Please type it in.")}
              </p>
            ) : (
              <button type="button" className="text-link" onClick={askDevice}>
                <Icon name="pin" />
                {t("Use my current location")}
              </button>
            )}
          </div>
          <PreferenceFields value={preferences} onChange={setPreferences} />
          <button type="submit" className="button primary" aria-busy={isBusy}>
            {t("Update")}
          </button>
          {saved && (
            <button
              type="button"
              className="button quiet"
              onClick={() => {
                saveShopping(null);
                close();
              }}
            >
              {t("Forget my location")}
            </button>
          )}
        </form>
      )}
    </Dialog>
  );
}

interface ProblemProps {
  advice: string | undefined;
  action: string;
  onBack: () => void;
}

function Problem({ advice, action, onBack }: ProblemProps): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div className="dialog-body">
      <p className="muted" role="alert">
        {advice}
      </p>
      <button ref={button} type="button" className="button primary" onClick={onBack}>
        {action}
      </button>
    </div>
  );
}
