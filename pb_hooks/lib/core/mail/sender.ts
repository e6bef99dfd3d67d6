import { DAY, MINUTE } from '@/domain/core/calendar';
import type { MailOutcome, Message } from '@/domain/core/mail';
import { tryLock } from '../support/jobs';
import { execute, select } from '../support/sql';
import { compose, type Letter, type StockMail } from './compose';
import { forgetFailure, forgetOldFailures, noteFailure } from './failures';
import { trimMailFolder, writeMailFile } from './folder';
import { lastMailOutcome, noteMailOutcome, refreshMailState } from './health';
import { forgetOldSent, noteSent } from './lanes';
import { withMailProgram } from './program';
import { dueMail, noteTry, type QueuedMail, removeFromQueue, SENDING_UNTIL } from './queue';
import { freshToken } from './tokens';

/** Messages for each SMTP connection. A password reset that is queued meanwhile waits for one batch at most. */
const BATCH = 20;
/** How long the sender's lock lasts. It is longer than the slowest batch. */
const LOCK_LASTS = 15 * MINUTE;
const DEFERRED_FOR = 3 * DAY;

type Outgoing = { mail: QueuedMail; message: Message };

function prepare(app: core.App, mail: QueuedMail): Outgoing[] {
  try {
    const token = mail.token && freshToken(app, mail);
    if (token !== undefined) return [{ mail, message: compose(app, mail.address, JSON.parse(mail.letter), token) }];
    removeFromQueue(app, mail);
  } catch (error) {
    // Back off, or this message would stay at the head of the queue for ever.
    noteTry(app, mail);
    app.logger().error('A message could not be written, and waits', 'error', String(error));
  }
  return [];
}

function recordOutcome(app: core.App, mail: QueuedMail, { result, reason }: MailOutcome): void {
  if (result === 'down') return;
  if (result === 'deferred') {
    const sql = 'UPDATE _jamaa_mail SET expires = {:expires} WHERE id = {:id} AND expires = 0';
    execute(app, sql, { id: mail.id, expires: Date.now() + DEFERRED_FOR });
    return;
  }
  app.runInTransaction((tx) => {
    noteSent(tx, mail.lane, mail.address);
    // If the row has gone, its member was deleted meanwhile, and their address must not be written down again.
    const wanted = removeFromQueue(tx, mail);
    const { subject, unlisted }: Letter = JSON.parse(mail.letter);
    if (result === 'refused' && wanted && !unlisted) noteFailure(tx, mail.address, subject, reason);
    else forgetFailure(tx, mail.address);
  });
}

/** A 55x reply usually blames the server. On a third attempt, while other mail is going out, blame this message. */
function isFaultOfMessage(app: core.App, mail: QueuedMail, { reason }: MailOutcome): boolean {
  // Except 5.4.5, the sending quota, which lets mail through one at a time as it frees up.
  return mail.tries >= 2 && /^55\d[ -](?!5\.4\.5)/.test(reason) && lastMailOutcome(app)?.ok === true;
}

/** Returns false if the mail server is down. */
function sendBatch(app: core.App, batch: Outgoing[]): boolean {
  if (!batch[0]) return true;
  noteTry(app, batch[0].mail);
  const messages = batch.map(({ message }) => message);
  return withMailProgram(app, messages, (nextOutcome) =>
    batch.every(({ mail }, index) => {
      if (index > 0) noteTry(app, mail);
      const answer = nextOutcome();
      const outcome: MailOutcome = isFaultOfMessage(app, mail, answer) ? { ...answer, result: 'refused' } : answer;
      recordOutcome(app, mail, outcome);
      noteMailOutcome(app, outcome);
      // The child process ends its batch at `down`, even if we counted that as a refusal above.
      return answer.result !== 'down';
    }),
  );
}

function writeBatch(app: core.App, batch: Outgoing[]): boolean {
  for (const { mail, message } of batch) {
    writeMailFile(app, message);
    removeFromQueue(app, mail);
  }
  trimMailFolder(app);
  return true;
}

function giveUpExpired(app: core.App): void {
  const expired = 'FROM _jamaa_mail WHERE expires BETWEEN 1 AND {:now}';
  const params = { now: Date.now() };
  const rows = select(
    app,
    { address: '', subject: '', unlisted: 0 },
    `SELECT address, letter ->> 'subject' AS subject, letter ->> 'unlisted' IS TRUE AS unlisted ${expired}`,
    params,
  );
  if (rows.length === 0) return;
  app.runInTransaction((tx) => {
    for (const { address, subject } of rows.filter(({ unlisted }) => !unlisted))
      noteFailure(tx, address, subject, 'It waited too long, and was given up.');
    execute(tx, `DELETE ${expired}`, params);
  });
}

/** The mail job. Its run each minute picks up retries, mail that waits for quota, and what a restart left. */
export function sendQueuedMail(app: core.App): void {
  giveUpExpired(app);
  forgetOldSent(app);
  forgetOldFailures(app);
  let going = true;
  // Release the lock before checking again, so that mail queued meanwhile is seen by this run or starts another.
  while (going && dueMail(app, 1).length > 0 && tryLock(app, SENDING_UNTIL, LOCK_LASTS)) {
    try {
      const batch = dueMail(app, BATCH).flatMap((mail) => prepare(app, mail));
      going = (app.settings().smtp.enabled ? sendBatch : writeBatch)(app, batch);
    } finally {
      app.store().remove(SENDING_UNTIL);
    }
  }
  refreshMailState(app);
}

/** Bypasses the queue, and throws the mail server's error. The message counts towards the daily limit. */
export function sendNow(app: core.App, address: string, letter: Letter | StockMail): void {
  const message = compose(app, address, letter);
  if (!app.settings().smtp.enabled) {
    writeMailFile(app, message);
    trimMailFolder(app);
    return;
  }
  const outcome = withMailProgram(app, [message], (nextOutcome) => nextOutcome());
  noteMailOutcome(app, outcome);
  if (outcome.result !== 'sent') throw new Error(outcome.reason);
  noteSent(app, 'alert', address.toLowerCase());
  forgetFailure(app, address.toLowerCase());
}
