import { setTimeout as sleep } from "node:timers/promises";
import type { Selectable, Updateable } from "kysely";
import { DAY, HOUR, MINUTE, SECOND } from "../../../core/model/time.ts";
import { keyringOf } from "../../db/encryption/keyring.ts";
import { groupCommit, sharesCommits } from "../../db/group-commit.ts";
import type { Channel, StaffTables } from "../../db/staff-tables.ts";
import type { Payloads } from "../../db/stored/messages.ts";
import { storedPayloads } from "../../db/stored/messages.ts";
import { giveWay } from "../../give-way.ts";
import type { Job } from "../../job.ts";
import { ComeBackLater, Undeliverable } from "../../providers/undeliverable.ts";
import type { Services } from "../../services.ts";
import { sendToTill, TILL_LEASE } from "../tills/send.ts";
import { announce } from "./announce.ts";
import { callWebhook } from "./webhooks.ts";

type Row = Selectable<StaffTables["outbox"]>;

/** Longer than any attempt. A message whose process died is taken up again after it. */
export const LEASE = 5 * MINUTE;
const EVENTS_A_COMMIT = 16;

/** News of an order is no use to a person a day later, but a bridge still needs it. */
const FOR_PEOPLE = [10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR];
const FOR_PROGRAMS = [...FOR_PEOPLE, 6 * HOUR, 16 * HOUR, DAY, DAY, DAY];
/** A shopper is on the way, so a till is tried often. */
const FOR_TILLS = [
  5 * SECOND,
  10 * SECOND,
  30 * SECOND,
  ...Array(15).fill(MINUTE),
  ...Array(288).fill(5 * MINUTE),
];
/** So that all the calls to a receiver that was down do not come back at once. */
const JITTER = 0.2;

const CHANNELS: {
  [C in Channel]: {
    retries: number[];
    /** How many may be under way in one process: to one receiver, and in all. */
    atOnce: { lane: number; all: number };
    lease?: number;
    send: (services: Services, row: Row, payload: Payloads[C]) => Promise<void>;
  };
} = {
  order_event: {
    // One at a time, an order's events reach the other channels in order.
    atOnce: { lane: 1, all: 1 },
    retries: FOR_PROGRAMS,
    send: (services, row, event) => announce(services, row.id, event, row.created_at),
  },
  mail: {
    atOnce: { lane: 2, all: 20 },
    retries: FOR_PEOPLE,
    send: ({ mailer }, { uuid, recipient, subject }, mail) =>
      (mailer ?? notSetUp("mail")).send({ ...mail, id: uuid, to: recipient, subject }),
  },
  sms: {
    atOnce: { lane: 2, all: 20 },
    retries: FOR_PEOPLE,
    send: ({ sms }, row, { text }) =>
      (sms ?? notSetUp("texts")).send({ id: row.uuid, to: row.recipient, text }),
  },
  webhook: {
    atOnce: { lane: 5, all: 200 },
    retries: FOR_PROGRAMS,
    send: (services, row, call) => callWebhook(services, row.uuid, call),
  },
  till: {
    atOnce: { lane: 5, all: 200 },
    retries: FOR_TILLS,
    lease: TILL_LEASE,
    send: (services, _, { reservationId }) => sendToTill(services, reservationId),
  },
};

/** One job for each channel, so that a slow bridge holds up no mail. */
export const OUTBOX_JOBS: Job[] = (Object.keys(CHANNELS) as Channel[]).map((channel) => ({
  name: `outbox ${channel}`,
  every: SECOND,
  inEveryProcess: true,
  run: (services, stopping) =>
    channel === "order_event" ? announceAll(services, stopping) : sendAll(services, channel, stopping),
}));

/** Starts each message as soon as its receiver has room, and ends when none is due or under way. */
async function sendAll(services: Services, channel: Channel, stopping: AbortSignal): Promise<void> {
  const underWay = new Map<Row, Promise<void>>();
  const failures: unknown[] = [];
  let wake = (): void => {};
  try {
    while (!stopping.aborted && failures.length === 0) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const wasIdle = underWay.size === 0;
      const rows = await claim(services, channel, [...underWay.keys()]);
      for (const row of rows) {
        const done = attempt(services, row).catch((error: unknown) => void failures.push(error));
        underWay.set(
          row,
          done.finally(() => underWay.delete(row) && wake()),
        );
      }
      if (rows.length > 0) await giveWay();
      else if (wasIdle) break;
      else await Promise.race([woken, sleep(SECOND, undefined, { ref: false })]);
    }
  } finally {
    await Promise.all(underWay.values());
  }
  if (failures.length > 0) throw failures[0];
}

async function announceAll(services: Services, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted && (await announceNext(services))) {
    await giveWay();
    if (sharesCommits(services.db)) await announceBacklog(services);
  }
}

/** False when none was due. */
async function announceNext(services: Services): Promise<boolean> {
  const [row] = await claim(services, "order_event", []);
  if (row) await attempt(services, row);
  return row !== undefined;
}

/** An order event calls nobody outside, so in a rush many can share one sync to disk. */
function announceBacklog(services: Services): Promise<void> {
  return groupCommit(services.db, async (db) => {
    for (let count = 0; count < EVENTS_A_COMMIT; count++) {
      if (!(await announceNext({ ...services, db }))) return;
    }
  });
}

async function claim({ db, now }: Services, channel: Channel, underWay: readonly Row[]): Promise<Row[]> {
  const time = now();
  const { atOnce } = CHANNELS[channel];
  const lanes = underWay.map(({ lane }) => lane);
  const hasRoom = (lane: string): boolean => lanes.filter((it) => it === lane).length < atOnce.lane;
  const full = [...new Set(lanes)].filter((lane) => !hasRoom(lane));
  // Reading first keeps an idle server from taking SQLite's write lock.
  const due = await db
    .selectFrom("outbox")
    .select(["id", "lane"])
    .where((row) => row.and({ status: "pending", channel }))
    .where("due_at", "<=", time)
    .$if(full.length > 0, (query) => query.where("lane", "not in", full))
    .orderBy("due_at")
    .orderBy("id")
    .limit(atOnce.all - underWay.length)
    .execute();
  const ids = due.filter(({ lane }) => hasRoom(lane) && lanes.push(lane)).map(({ id }) => id);
  if (ids.length === 0) return [];
  return db
    .updateTable("outbox")
    .set((row) => ({ due_at: time + (CHANNELS[channel].lease ?? LEASE), attempts: row("attempts", "+", 1) }))
    .where("id", "in", ids)
    .where("status", "=", "pending")
    .where("due_at", "<=", time)
    .returningAll()
    .execute();
}

async function attempt(services: Services, row: Row): Promise<void> {
  let outcome: Updateable<StaffTables["outbox"]>;
  try {
    await send(services, row, row.channel);
    // The payload holds personal details and sign-in links.
    outcome = { status: "sent", payload: "", last_error: null };
  } catch (error) {
    const wait = nextWait(row, error);
    const last_error = (error as Error).message.replaceAll("\0", "").slice(0, 300);
    outcome =
      wait === undefined ? { status: "failed", last_error } : { due_at: services.now() + wait, last_error };
    services.log.warn(
      { message: row.id, channel: row.channel, attempt: row.attempts, error: last_error },
      "delivery failed",
    );
  }
  await services.db
    .updateTable("outbox")
    .set(outcome)
    .where("uuid", "=", row.uuid)
    .where("id", "=", row.id)
    .execute();
}

/** Undefined when it is given up on. */
function nextWait({ channel, attempts }: Row, error: unknown): number | undefined {
  const usual = CHANNELS[channel].retries[attempts - 1];
  if (usual === undefined || error instanceof Undeliverable) return undefined;
  const asked = error instanceof ComeBackLater ? Math.min(error.waitMs, DAY) : 0;
  return Math.max(asked, channel === "webhook" ? Math.round(usual * (1 - JITTER * Math.random())) : usual);
}

function send<C extends Channel>(services: Services, row: Row, channel: C): Promise<void> {
  return CHANNELS[channel].send(
    services,
    row,
    storedPayloads[channel].read(keyringOf(services.db).open(row.payload)),
  );
}

function notSetUp(what: string): never {
  throw new Error(`This server is not set up to send ${what}.`);
}
