import { Undeliverable } from "../undeliverable.ts";

export interface Text {
  /** The same on every attempt. */
  id: string;
  /** Ten digits. */
  to: string;
  text: string;
}

export interface SmsGateway {
  send(text: Text): Promise<void>;
}

/** Any gateway that takes the form of Twilio's Messages call. `url` carries its user and password. */
export function formGateway(url: string, from: string): SmsGateway {
  const { origin, pathname, search, username, password } = new URL(url);
  const credentials = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
  return {
    async send({ id, to, text }: Text): Promise<void> {
      const answer = await fetch(origin + pathname + search, {
        method: "POST",
        headers: { "Idempotency-Key": id, ...(username && { Authorization: `Basic ${credentials}` }) },
        body: new URLSearchParams({ To: `+1${to}`, From: from, Body: text }),
        redirect: "manual",
        signal: AbortSignal.timeout(15_000),
      });
      await answer.body?.cancel();
      if (!answer.ok)
        throw new (answer.status === 400 ? Undeliverable : Error)(`The gateway answered ${answer.status}.`);
    },
  };
}
