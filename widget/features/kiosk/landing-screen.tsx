import { type ReactElement, useEffect } from "react";
import { Link } from "wouter";
import { useQuery } from "../../api/use-query.ts";
import { useShop } from "../../state/page.ts";
import { PATHS } from "../../state/paths.ts";
import { useScreen } from "../../state/use-screen.ts";
import { Icon } from "../../ui/icon.tsx";
import { resetKiosk } from "./kiosk-state.ts";

const CHECK_MS = 60_000;

export function LandingScreen(): ReactElement {
  const store = useShop();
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
      <h1 tabIndex={-1}>Welcome to {store.name}</h1>
      <p role="status">{data?.closure ?? "Order here, then pay and collect at the counter."}</p>
      <Link className="button primary" href={PATHS.menu}>
        {data?.closure ? "Browse the menu" : "Tap to start your order"}
      </Link>
      <small>You must be {store.checkout_age_minimum} or older. Please have your ID ready.</small>
    </main>
  );
}
