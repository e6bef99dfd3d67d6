import type { MailOutcome } from '../../src/domain/core/mail';

/** As nodemailer reports it. `command` is the SMTP step, or "API" for what it refused by itself. */
export interface SmtpError {
  message: string;
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** Enhanced status codes (RFC 3463) for a mailbox that is unknown, disabled or full. */
const MAILBOX_STATUS = /^\d{3}[ -][45]\.(1\.[1-36]|1\.10|2\.[12])\b/;
/** Closing down, sign-in needed, a bad sender, or Gmail's sending quota. */
const SERVER_STATUS = /^(421|53[0458])|^\d{3}[ -][45]\.(1\.[78]|3\.\d|4\.5)\b/;
const SERVER_WORDS =
  /\b(relay(ing)?|sender|sending|authenticat\w+|client host|rate|limit|too many|exceeded the max)\b/i;

/** Many servers report a fault with the sender only at RCPT TO, so the step alone does not say who is at fault. */
function isAboutTheAddress(response: string): boolean {
  // An address, or Postfix's "User unknown in relay recipient table", can match `SERVER_WORDS` by chance.
  const words = response.replace(/\S+@\S+|relay recipient|(mailbox size|storage) limit/gi, '');
  return MAILBOX_STATUS.test(response) || !(SERVER_STATUS.test(response) || SERVER_WORDS.test(words));
}

export function outcomeOf({ message, code, command, response = '', responseCode = 0 }: SmtpError): MailOutcome {
  const reason = (response || message.replace('connect ECONNREFUSED', 'The connection was refused by')).slice(0, 300);
  if (code === 'EENVELOPE' && command === 'API' && /recipient/i.test(message)) return { result: 'refused', reason };
  // Each message has one recipient, so a server may also turn it away after reading the message.
  const isAddress =
    command === 'RCPT TO' ? isAboutTheAddress(response) : command === 'DATA' && MAILBOX_STATUS.test(response);
  if (!isAddress) return { result: 'down', reason };
  return { result: responseCode >= 500 ? 'refused' : 'deferred', reason };
}
