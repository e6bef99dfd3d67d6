/** A message as the server hands it to scripts/mail/send.ts. */
export interface Message {
  from: { name: string; address: string };
  to: string;
  replyTo?: string;
  subject: string;
  text: string;
  html: string;
}

export interface MailBatch {
  /** PocketBase's SMTP settings. */
  smtp: {
    host: string;
    port: number;
    tls: boolean;
    username: string;
    password: string;
    authMethod: string;
    localName: string;
  };
  /** How many milliseconds one message may take, from connecting to the last answer. */
  patience: number;
  messages: Message[];
}

/**
 * `refused` (permanent) and `deferred` (temporary) are about one address, and the batch goes on. `down` is the mail
 * server's own fault, and ends the batch.
 */
export interface MailOutcome {
  result: 'sent' | 'refused' | 'deferred' | 'down';
  reason: string;
}

/** Each outcome is JSON padded to this length, since a hook can read a number of bytes but not a line. */
export const OUTCOME_BYTES = 2048;
