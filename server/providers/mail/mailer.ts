export interface Mail {
  /** Shown beside the server's own sending address. */
  fromName: string;
  replyTo?: string | undefined;
  text: string;
  html: string;
}

export interface OutgoingMail extends Mail {
  /** The same on every attempt. */
  id: string;
  to: string;
  subject: string;
}

export interface Mailer {
  send(mail: OutgoingMail): Promise<void>;
}
