import type { ReactElement } from "react";
import { Link } from "wouter";
import { api } from "../../api/request.ts";
import { useShop } from "../../api/session.ts";
import { Card } from "../../ui/page.tsx";
import { Notice } from "../../ui/states.tsx";
import { DownloadButton } from "../common/download-button.tsx";
import { useEveryStore } from "../common/stores-field.tsx";
import { CustomersPage } from "./customers-page.tsx";

export function MarketingScreen(): ReactElement {
  const { params, store } = useShop();
  const { stores, choice } = useEveryStore();
  const read = (withdrawn?: "true"): Promise<Blob> =>
    api("GET /staff/stores/:store_id/consents.csv", { params, query: { stores, withdrawn } });
  return (
    <CustomersPage description="Guests and accounts that agreed to marketing." actions={choice}>
      {!store.checkout_agreement_versions.some(({ marketing }) => marketing) && (
        <Notice>
          Guests are asked only once you{" "}
          <Link href="/settings/checkout">add an agreement about marketing</Link> to your checkout.
        </Notice>
      )}
      <Card
        title="Who agreed"
        description="Each row has the date, the wording, and that person’s link for withdrawing. Put the link in what you send them. Replace your mailing list with a new export before each send."
      >
        <div>
          <DownloadButton name="marketing-consents.csv" read={() => read()}>
            Export the list
          </DownloadButton>
        </div>
      </Card>
      <Card
        title="Who withdrew"
        description="For your mailing tool’s do-not-send list. People who deleted their account are in neither export."
      >
        <div>
          <DownloadButton name="marketing-withdrawals.csv" read={() => read("true")}>
            Export withdrawals
          </DownloadButton>
        </div>
      </Card>
    </CustomersPage>
  );
}
