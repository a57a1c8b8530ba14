import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import proxyAddress from "proxy-addr";

/** Believes X-Forwarded-For only as far back as it was written by `trustedProxies`: IP addresses and CIDR ranges. */
export function clientAddressReader(trustedProxies: string[]): (c: Context) => string {
  const trust = proxyAddress.compile(trustedProxies);
  return (c) => proxyAddress((c.env as HttpBindings).incoming, trust) ?? "";
}
