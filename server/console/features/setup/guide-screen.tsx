import "./guide.css";
import type { ReactElement } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import { useShop } from "../../api/session.ts";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { STEPS } from "./steps.tsx";

export function GuideScreen(): ReactElement {
  const { setup } = useShop();
  const { step: id } = useParams<{ step?: string }>();
  const [, navigate] = useLocation();
  const index = STEPS.findIndex((step) => step.id === id);
  const step = STEPS[index];
  if (!step) {
    const firstOpen = STEPS.find(({ doneBy }) => !setup[doneBy]);
    return <Redirect href={`/setup/${firstOpen?.id ?? "snippet"}`} replace />;
  }
  const next = STEPS[index + 1];

  return (
    <Page key={step.id} title={step.title} description={step.description}>
      <nav aria-label="Set-up steps">
        <ol className="guide-steps">
          {STEPS.map(({ id, name, doneBy }, place) => (
            <li key={id}>
              <Link href={`/setup/${id}`} aria-current={id === step.id ? "step" : undefined}>
                <span className={`guide-mark tone-${setup[doneBy] ? "good" : "neutral"}`}>
                  {setup[doneBy] ? <Icon name="tick" /> : place + 1}
                </span>
                {name}
                {setup[doneBy] && <span className="unseen"> (done)</span>}
              </Link>
            </li>
          ))}
        </ol>
      </nav>
      <step.component onDone={() => navigate(next ? `/setup/${next.id}` : "/orders")} />
    </Page>
  );
}
