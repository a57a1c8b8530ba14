import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** Local servers that stand for the outside world. Each has `close`. */

/** Keeps what it receives in `mails`. Set `refusal` to a response code to turn recipients away. */
export async function smtpServer(options = {}) {
  const box = { mails: [], refusal: null };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) =>
      done(box.refusal && Object.assign(new Error("Refused"), { responseCode: box.refusal })),
    async onData(stream, { envelope }, done) {
      box.mails.push({
        ...(await simpleParser(stream)),
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
    ...options,
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `smtp://127.0.0.1:${server.server.address().port}`;
  return Object.assign(box, { url, close: () => new Promise((closed) => server.close(closed)) });
}

/** Keeps `requests`, and answers with `status` unless `answer(response)` is set. */
export async function httpReceiver(host = "127.0.0.1") {
  const receiver = { requests: [], status: 200, answer: null };
  const server = createServer(async (request, response) => {
    receiver.requests.push({ url: request.url, headers: request.headers, body: await text(request) });
    if (receiver.answer) receiver.answer(response);
    else response.writeHead(receiver.status).end();
  });
  await once(server.listen(0, host), "listening");
  const { port } = server.address();
  return Object.assign(receiver, {
    port,
    url: `http://${host}:${port}`,
    close: () => server.close().closeAllConnections(),
  });
}
