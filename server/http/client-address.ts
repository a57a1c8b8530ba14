import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import type { Services } from "../services.ts";

/** Believes X-Forwarded-For only as far back as it was written by `trustedProxies`: IP addresses and CIDR ranges. */
export function clientAddressReader(trustedProxies: string[]): (c: Context) => string {
  const trust = proxyAddress.compile(trustedProxies);
  return (c) => networkOf(proxyAddress((c.env as HttpBindings).incoming, trust) ?? "");
}

/** One IPv6 subscriber holds a whole /64, and could otherwise take a new address for every call. */
function networkOf(text: string): string {
  if (!ipaddr.IPv6.isValid(text)) return text;
  const address = ipaddr.IPv6.parse(text);
  if (address.isIPv4MappedAddress()) return address.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Says once that a proxy seems to be in front of the server and is not believed. */
export function watchForProxy({ settings, log }: Services, trustedProxies: string[]): MiddlewareHandler {
  const trusts = proxyAddress.compile(trustedProxies);
  return (c, next) => {
    const peer =
      !settings.untrustedProxy &&
      c.req.header("X-Forwarded-For") &&
      (c.env as HttpBindings).incoming.socket.remoteAddress;
    if (peer && !trusts(peer, 0)) {
      settings.untrustedProxy = peer;
      log.warn(
        { peer },
        "X-Forwarded-For came from a peer that is not trusted. If that is your proxy, pass --trust-proxy with its address, or all shoppers share one address's limits.",
      );
    }
    return next();
  };
}
