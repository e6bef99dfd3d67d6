import { HOUR, MINUTE } from '@/domain/core/calendar';
import { type Push, type PushBatch, type PushOutcome, pushServiceOf, topicOf } from '@/domain/core/push';
import { runJobSoon, tryLock } from '../support/jobs';
import { addressOf, readSettings } from '../support/settings';
import { execute, select } from '../support/sql';
import { meeting } from './needs';
import { runSender, vapidKeys } from './program';

/** All the pushes of a batch are sent concurrently. */
const BATCH = 200;
const BUSY = 'jamaa.push.busy';

const ROW = {
  phone: 0,
  tag: '',
  message: '',
  expires: 0,
  tries: 0,
  needs: '',
  member: '',
  endpoint: '',
  service: '',
  p256dh: '',
  auth: '',
};
type Row = typeof ROW;

const DUE = `FROM _jamaa_push_queue JOIN _jamaa_push_phones ON id = phone WHERE notBefore <= {:now} AND expires > {:now}`;

const anyDue = (app: core.App): boolean =>
  select(app, { phone: 0 }, `SELECT phone ${DUE} LIMIT 1`, { now: Date.now() }).length > 0;

/** Without the pushes whose needs are no longer met. A batch has few different needs, so this is a few queries. */
function stillWanted(app: core.App, rows: Row[]): Row[] {
  const phones = JSON.stringify(rows.map(({ phone }) => phone));
  return Array.from(new Set(rows.map(({ needs }) => needs))).flatMap((needs) => {
    const { where, params } = meeting(JSON.parse(needs));
    const sql = `SELECT id FROM _jamaa_push_phones WHERE id IN (SELECT value FROM json_each({:phones})) AND ${where}`;
    const wanting = new Set(select(app, { id: 0 }, sql, { ...params, phones }).map(({ id }) => id));
    return rows.filter((row) => row.needs === needs && wanting.has(row.phone));
  });
}

/** At most once: pushes leave the queue before they are sent, so a crash may lose a batch but never repeats one. */
function takeBatch(app: core.App): Row[] {
  let rows: Row[] = [];
  app.runInTransaction((tx) => {
    const now = Date.now();
    // One for each phone, so that it gets its messages in order and a refusal holds back the rest.
    const sql = `SELECT ${Object.keys(ROW).join(', ').replace('expires', 'MIN(expires) AS expires')} ${DUE} GROUP BY phone ORDER BY 4 LIMIT ${BATCH}`;
    rows = select(tx, ROW, sql, { now });
    const taken = JSON.stringify(rows.map(({ phone, tag }) => [phone, tag]));
    execute(
      tx,
      'DELETE FROM _jamaa_push_queue WHERE (phone, tag) IN (SELECT value ->> 0, value ->> 1 FROM json_each({:taken}))',
      { taken },
    );
    execute(tx, 'DELETE FROM _jamaa_push_queue WHERE expires <= {:now}', { now });
  });
  // PUSH_SERVICE_URL may have changed since they subscribed.
  return stillWanted(app, rows).filter(({ endpoint }) => pushServiceOf(endpoint, $os.getenv('PUSH_SERVICE_URL')));
}

function post(app: core.App, rows: Row[]): PushOutcome[] {
  const site = addressOf(app, '');
  const subject = site.startsWith('https:')
    ? site
    : `mailto:${readSettings(app).contactEmail || app.settings().meta.senderAddress}`;
  const pushes = rows.map(({ endpoint, p256dh, auth, message, member, tag, expires }) => {
    const push: Push = { ...JSON.parse(message), to: member };
    const sort = topicOf(tag);
    // The push service can read the Topic header, so it gets an HMAC of ours.
    const topic = sort && $security.hs256(sort, auth).slice(0, 32);
    return { endpoint, p256dh, auth, payload: JSON.stringify(push), topic, expires, urgent: push.due !== undefined };
  });
  try {
    return runSender('send', { vapid: { ...vapidKeys(app), subject }, pushes } satisfies PushBatch);
  } catch (error) {
    app.logger().error('The push sender could not be run', 'error', String(error));
    return rows.map(() => ({ status: 0, retryAfter: '' }));
  }
}

const isTemporaryFailure = ({ status }: PushOutcome): boolean => status === 0 || status === 429 || status >= 500;

/** The service's Retry-After, in seconds or as a date; else exponential backoff. */
function pauseFor({ retryAfter }: PushOutcome, tries: number): number {
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return asked > 0 ? Math.min(asked, 24 * HOUR) : Math.min(30_000 * 2 ** tries, HOUR);
}

function recordOutcomes(app: core.App, sent: (Row & PushOutcome)[]): void {
  const pause = (column: string, value: string | number, row: Row & PushOutcome) =>
    execute(app, `UPDATE _jamaa_push_phones SET notBefore = MAX(notBefore, {:until}) WHERE ${column} = {:value}`, {
      value,
      until: Date.now() + pauseFor(row, row.tries),
    });
  for (const row of sent) {
    const { phone, tag, message, expires, tries, needs, status } = row;
    if (status === 404 || status === 410) execute(app, 'DELETE FROM _jamaa_push_phones WHERE id = {:phone}', { phone });
    else if (isTemporaryFailure(row)) {
      const again =
        'INSERT OR IGNORE INTO _jamaa_push_queue SELECT id, {:tag}, {:message}, {:expires}, {:tries} + 1, {:needs} FROM _jamaa_push_phones WHERE id = {:phone}';
      execute(app, again, { phone, tag, message, expires, tries, needs });
      pause('id', phone, row);
    }
  }
  // If most of a service's pushes failed, the service is at fault, so pause all of its phones.
  for (const service of new Set(sent.map((row) => row.service))) {
    const all = sent.filter((row) => row.service === service);
    const failed = all.filter(isTemporaryFailure);
    if (failed[0] && failed.length >= 10 && failed.length > all.length / 2) pause('service', service, failed[0]);
  }
}

export function sendQueuedPushes(app: core.App): void {
  while (anyDue(app) && tryLock(app, BUSY, MINUTE)) {
    try {
      const rows = takeBatch(app);
      if (rows.length === 0) continue;
      const outcomes = post(app, rows);
      const sent = rows.map((row, index) => ({ ...row, ...(outcomes[index] as PushOutcome) }));
      const troubled = sent.filter(({ status }) => status < 200 || status > 299);
      if (troubled.length === 0) continue;
      app.runInTransaction((tx) => recordOutcomes(tx, sent));
      const answers = Array.from(new Set(troubled.map(({ service, status }) => `${service} ${status || 'no answer'}`)));
      app.logger().warn(`${troubled.length} of ${rows.length} pushes were not accepted`, 'answers', answers.join(', '));
    } finally {
      app.store().remove(BUSY);
    }
  }
}

export function sendQueuedPushesSoon(app: core.App): void {
  if (!app.store().has(BUSY) && anyDue(app)) runJobSoon(app, 'jamaa-push');
}
