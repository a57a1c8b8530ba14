import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { SMTPServer } from "smtp-server";
import type { Row, Settings } from "./row.ts";
import { ratioRow } from "./row.ts";
import { callApi } from "./support/http.ts";
import { openShop, signInAsOwner } from "./support/shop.ts";
import { Shoppers } from "./support/shopper.ts";
import { interleaved, median } from "./support/statistics.ts";

const ORDERS = 30;
/** What a healthy receiver takes. */
const ANSWER_MS = 200;

/** How long one store's mail and webhooks take, while another store's receiver answers or hangs. */
export async function outbox({ quick }: Settings): Promise<Row[]> {
  const { healthy, hanging } = await interleaved(quick ? 1 : 3, {
    healthy: () => deliver(false),
    hanging: () => deliver(true),
  });
  return [
    ratioRow(
      `Mail and webhooks of ${ORDERS} orders beside receivers that hang`,
      median(healthy),
      median(hanging),
      "s",
      1.5,
    ),
  ];
}

async function deliver(hangs: boolean): Promise<number> {
  const heard = { mail: 0, calls: 0 };
  let isHanging = hangs;
  const answer = async (isNeighbours: boolean): Promise<void> => {
    do await sleep(ANSWER_MS);
    while (isNeighbours && isHanging);
  };
  const web = createServer(async (request, response) => {
    await answer(request.url === "/1");
    if (request.url === "/2") heard.calls++;
    response.end();
  });
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo: ({ address }, _, accept) => void answer(address.startsWith("staff1")).then(() => accept()),
    onData: (stream, { envelope }, accept) =>
      stream.resume().on("end", () => {
        if (envelope.rcptTo[0]?.address.startsWith("staff2")) heard.mail++;
        accept();
      }),
  }).on("error", () => {});
  await Promise.all(
    [web.listen(0, "127.0.0.1"), smtp.listen(0, "127.0.0.1")].map((it) => once(it, "listening")),
  );
  const [webPort, smtpPort] = [web, smtp.server].map((server) => (server.address() as AddressInfo).port);
  const env = { SMTP_URL: `smtp://127.0.0.1:${smtpPort}`, MAIL_FROM: "shop@example.com" };
  const shop = await openShop(100, { stores: 2, flags: ["--allow-private", "127.0.0.1"], env });
  try {
    const headers = await signInAsOwner(shop);
    for (const id of [1, 2]) {
      const body = { url: `http://127.0.0.1:${webPort}/${id}`, events: ["order.placed"] };
      await callApi(shop, `/staff/stores/${id}/webhooks`, { body, headers });
      await callApi(shop, `/staff/stores/${id}/notifications`, {
        method: "PUT",
        body: { settings: { staff_emails: [`staff${id}@example.com`] } },
        headers,
      });
    }
    const stores = [new Shoppers(shop, 1), new Shoppers(shop, 2)];
    const start = performance.now();
    for (let order = 0; order < ORDERS; order++) for (const shoppers of stores) await shoppers.order(1);
    while (heard.mail < ORDERS || heard.calls < ORDERS) {
      assert(performance.now() - start < 120_000, `Only ${JSON.stringify(heard)} arrived.`);
      await sleep(20);
    }
    return (performance.now() - start) / 1000;
  } finally {
    isHanging = false;
    await shop.stop();
    web.close().closeAllConnections();
    smtp.close();
  }
}
