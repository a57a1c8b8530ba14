import fetch, { type FetchError } from "node-fetch";
import { useAgent } from "request-filtering-agent";

export interface GuardedRequest {
  method?: "GET" | "POST" | "PUT";
  headers?: Record<string, string>;
  body?: string;
  /** For the whole exchange, body included. 10 s unless given. */
  timeoutMs?: number;
  /** After decompression. 1 MB unless given. */
  maxBytes?: number;
  /** Up to five. Leave it off when a header other than Authorization holds a secret: it would go along. */
  followRedirects?: boolean;
  signal?: AbortSignal;
}

/** Resolves for any status, with the body already read. Rejects only with a `FetchFailure`. */
export type GuardedFetch = (url: string | URL, request?: GuardedRequest) => Promise<Response>;

const FAILURES = {
  private_address: "The address is on a private network, which this server's operator has not allowed.",
  bad_address: "The address must start with http:// or https://.",
  timed_out: "The other server took too long to answer.",
  too_large: "The answer is too large.",
  unreachable: "The other server could not be reached.",
};

/** Its message is fit to show staff, and never holds the address, whose query may be a secret. */
export class FetchFailure extends Error {
  readonly code: keyof typeof FAILURES;

  constructor(code: keyof typeof FAILURES, detail?: string) {
    super(detail ? `${FAILURES[code]} (${detail})` : FAILURES[code]);
    this.code = code;
  }
}

/**
 * Fetches addresses that staff typed. Each connection, after every redirect, is checked against the IP address
 * that it really goes to. `allowedNetworks` are the private IP addresses and CIDR ranges that may be reached.
 */
export function createGuardedFetch(allowedNetworks: string[]): GuardedFetch {
  return async (url, request = {}) => {
    const { timeoutMs = 10_000, maxBytes = 1024 ** 2, followRedirects, signal, ...init } = request;
    if (!/^https?:\/\//i.test(String(url)) || !URL.canParse(url)) throw new FetchFailure("bad_address");
    const deadline = AbortSignal.timeout(timeoutMs);
    try {
      const answer = await fetch(url, {
        ...init,
        agent: (next) => useAgent(next.href, { allowIPAddressList: allowedNetworks }),
        redirect: followRedirects ? "follow" : "manual",
        follow: 5,
        size: maxBytes,
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      });
      const body = await answer.arrayBuffer();
      return new Response(body.byteLength > 0 ? body : null, {
        status: answer.status,
        headers: [...answer.headers],
      });
    } catch (error) {
      throw deadline.aborted ? new FetchFailure("timed_out") : explain(error as FetchError);
    }
  };
}

function explain({ type, code, message }: FetchError): FetchFailure {
  if (type === "max-size") return new FetchFailure("too_large");
  // The agent's refusals carry no code.
  if (/is not allowed\. Because/.test(message)) return new FetchFailure("private_address");
  return new FetchFailure("unreachable", code ?? type);
}
