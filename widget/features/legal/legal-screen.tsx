import type { ReactElement } from "react";
import { LEGAL_PAGES, LEGAL_TITLES, type LegalPage } from "../../../core/model/legal.ts";
import { t } from "../../../core/words/t.ts";
import { useQuery } from "../../api/use-query.ts";
import { page } from "../../state/page.ts";
import { useScreen } from "../../state/use-screen.ts";
import { EmptyState, Spinner } from "../../ui/states.tsx";
import { LoadFailure } from "../common/load-failure.tsx";
import { NotFound } from "../common/not-found.tsx";
import { ShopLink } from "../common/shop-link.tsx";
import { OperatorText } from "./operator-text.tsx";

/** The operator's own pages, which every mode has. */
export function OperatorPage({ name }: { name: string }): ReactElement {
  const legal = LEGAL_PAGES.find((it) => it === name);
  return legal ? <Legal name={legal} /> : name === "maintenance" ? <Maintenance /> : <NotFound />;
}

function Legal({ name }: { name: LegalPage }): ReactElement {
  const { data, error, reload } = useQuery("GET /legal/:page", { params: { page: name } });
  const { name: operator, support_email } = page().operator;
  const title = LEGAL_TITLES[name];
  useScreen(data ? { title: `${title} | ${operator}`, status: data.text ? 200 : 404 } : null);
  if (!data) return error ? <LoadFailure onRetry={reload} /> : <Spinner />;
  if (!data.text) {
    const contact = support_email
      ? ` ${t("Write to {email} with any question.", { email: support_email })}`
      : "";
    return (
      <EmptyState
        icon="alert"
        title={title}
        text={t("{operator} has not published this page.", { operator }) + contact}
      />
    );
  }
  return (
    <article className="legal narrow prose">
      <h1 tabIndex={-1}>{title}</h1>
      <OperatorText text={data.text} />
    </article>
  );
}

function Maintenance(): ReactElement {
  const { maintenance, maintenance_text } = page().operator;
  const title = maintenance ? t("Down for maintenance") : t("No maintenance is under way");
  useScreen({ title, status: maintenance ? 503 : 200 });
  if (maintenance) {
    return <EmptyState icon="clock" title={title} text={maintenance_text ?? t("We’ll be back shortly.")} />;
  }
  return (
    <EmptyState icon="check" title={title} text={t("Everything is up and running.")}>
      <ShopLink className="button primary">{t("Continue shopping")}</ShopLink>
    </EmptyState>
  );
}
