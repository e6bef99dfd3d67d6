// The server runs this for each batch of mail. PocketBase's own mailer has no time-out, connects anew for each message,
// and does not say at which step an error came.
import { writeSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { createTransport } from 'nodemailer';
import { type MailBatch, type MailOutcome, type Message, OUTCOME_BYTES } from '../../src/domain/core/mail';
import { outcomeOf } from './outcome';

const { smtp, patience, messages } = (await json(process.stdin)) as MailBatch;
const signsIn = Boolean(smtp.username || smtp.password);
const transport = createTransport({
  pool: true,
  maxConnections: 1,
  // Our own mail queue does the retrying.
  maxRequeues: 0,
  host: smtp.host,
  port: smtp.port,
  secure: smtp.tls,
  name: smtp.localName || 'localhost',
  // A password never leaves this machine unencrypted.
  requireTLS: signsIn && !['localhost', '127.0.0.1', '::1'].includes(smtp.host),
  ...(signsIn && { auth: { user: smtp.username, pass: smtp.password }, authMethod: smtp.authMethod || undefined }),
});

function send(message: Message): Promise<MailOutcome> {
  // Passed as an object, so that a comma in the address cannot make it a list.
  const sending = transport.sendMail({ ...message, to: { name: '', address: message.to } });
  return Promise.race([
    sending.then((): MailOutcome => ({ result: 'sent', reason: '' }), outcomeOf),
    setTimeout<MailOutcome>(patience, { result: 'down', reason: `No answer in ${patience / 1000} seconds.` }),
  ]);
}

for (const message of messages) {
  const outcome = await send(message);
  const padded = Buffer.alloc(OUTCOME_BYTES, ' ');
  padded.write(JSON.stringify(outcome));
  // This throws once PocketBase has exited, so that no more mail is sent that it could not record.
  writeSync(process.stdout.fd, padded);
  if (outcome.result === 'down') break;
}
transport.close();
process.exit(0);
