import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export const ROUND_TRIP_MS = 150;
/** 1.6 Mbps down and 750 kbps up. */
export const BYTES_PER_MS = { down: 200, up: 93.75 };

const PACKET_BYTES = 1460;

/** Null ends the stream. */
type Packet = Buffer | null;

/** One direction of the link. Its connections take turns, a packet each, as TCP's do at a bottleneck. */
class Wire {
  private readonly waiting = new Map<Socket, Packet[]>();
  private readonly bytesPerMs: number;
  private arrivals = Promise.resolve();
  private freeAt = 0;
  private isSending = false;

  constructor(bytesPerMs: number) {
    this.bytesPerMs = bytesPerMs;
  }

  carry(from: Socket, to: Socket): void {
    from.on("data", (data: Buffer) => {
      for (let at = 0; at < data.length; at += PACKET_BYTES)
        this.add(to, data.subarray(at, at + PACKET_BYTES));
    });
    from.on("close", () => this.add(to, null));
    // A browser that closes drops its connections.
    from.on("error", () => {});
  }

  private add(to: Socket, packet: Packet): void {
    this.waiting.set(to, [...(this.waiting.get(to) ?? []), packet]);
    if (this.isSending) return;
    this.freeAt = Math.max(this.freeAt, performance.now());
    this.send();
  }

  /** Keeps the wire's own clock, so that a late timer does not narrow it. */
  private send(): void {
    for (const [to, [packet, ...rest]] of this.waiting) {
      this.isSending = this.freeAt > performance.now();
      if (this.isSending) return void setTimeout(() => this.send(), this.freeAt - performance.now());
      this.waiting.delete(to);
      if (to.destroyed) continue;
      if (rest.length > 0) this.waiting.set(to, rest);
      this.freeAt += (packet?.length ?? 0) / this.bytesPerMs;
      this.deliver(to, packet ?? null, this.freeAt + ROUND_TRIP_MS / 2);
    }
    this.isSending = false;
  }

  /** In a chain, since timers of different lengths may fire out of order. */
  private deliver(to: Socket, packet: Packet, at: number): void {
    this.arrivals = this.arrivals.then(async () => {
      const wait = at - performance.now();
      if (wait > 0) await new Promise((arrived) => setTimeout(arrived, wait));
      if (packet) to.write(packet);
      else to.end();
    });
  }
}

export interface Link {
  /** Returns a port that leads to `port` over the link. */
  reach: (port: number) => Promise<number>;
  close: () => void;
}

/**
 * A slow line on loopback, which every site shares. It works on bytes outside the browser, so no frame escapes it.
 * A new connection costs a round trip.
 */
export function openLink(): Link {
  const [down, up] = [new Wire(BYTES_PER_MS.down), new Wire(BYTES_PER_MS.up)];
  const closing = new AbortController();
  return {
    async reach(port): Promise<number> {
      const proxy = createServer({ noDelay: true }, (browser) => {
        browser.on("error", () => {});
        setTimeout(() => {
          if (browser.destroyed) return;
          const server = connect({ port, host: "127.0.0.1", noDelay: true });
          up.carry(browser, server);
          down.carry(server, browser);
        }, ROUND_TRIP_MS);
      });
      await once(proxy.listen({ port: 0, host: "127.0.0.1", signal: closing.signal }), "listening");
      return (proxy.address() as AddressInfo).port;
    },
    close: () => closing.abort(),
  };
}
