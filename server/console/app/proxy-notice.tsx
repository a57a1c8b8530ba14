import { useStore } from "@nanostores/react";
import type { ReactElement } from "react";
import { saved } from "../api/saved.ts";
import { useAccount } from "../api/session.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";

const $dismissed = saved("dismissed-proxy");

export function ProxyNotice(): ReactElement | null {
  const peer = useAccount().server.untrusted_proxy;
  const dismissed = useStore($dismissed);
  if (!peer || peer === dismissed) return null;
  return (
    <Notice tone="warning" action={<Button onClick={() => $dismissed.set(peer)}>Dismiss</Button>}>
      Requests are being forwarded by {peer}. If that is your proxy, start the server with{" "}
      <code>--trust-proxy {peer}</code>. Until then, all shoppers share one address’s limits.
    </Notice>
  );
}
