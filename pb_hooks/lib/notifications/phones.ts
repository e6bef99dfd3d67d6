import * as v from 'valibot';
import { addDays, isDay, MINUTE } from '@/domain/core/calendar';
import { pushServiceOf } from '@/domain/core/push';
import { RATES } from '@/domain/core/rate-limits';
import { optionalFlag, optionalText, orElse } from '@/domain/core/schemas';
import { LEAD_MINUTES, LONGEST_PAUSE, PUSH_CHOICES, PUSH_KINDS } from '@/domain/notifications/choices';
import { townNamed } from '@/domain/prayer/towns';
import { requireMember } from '../core/access/rights';
import { vapidKeys } from '../core/push/program';
import { both, ofMember, queuePush } from '../core/push/queue';
import { sendQueuedPushesSoon } from '../core/push/send';
import { rejectProblems } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { execute, inTransaction, select } from '../core/support/sql';
import { enforceRate } from '../core/support/throttle';

const PHONES_A_MEMBER = 10;
const subscription = v.object({
  endpoint: optionalText,
  p256dh: v.pipe(optionalText, v.regex(/^B[\w-]{86}=?$/, 'p256dh must be a P-256 key in base64url.')),
  auth: v.pipe(optionalText, v.regex(/^[\w-]{22}(==)?$/, 'auth must be 16 bytes in base64url.')),
  kinds: orElse(v.array(v.unknown()), []),
  lead: v.pipe(
    orElse(v.number(), PUSH_CHOICES.lead),
    v.picklist(LEAD_MINUTES, `The lead is one of ${LEAD_MINUTES.join(', ')} minutes.`),
  ),
  pausedUntil: optionalText,
  twelveHour: optionalFlag,
  town: optionalText,
});

export function serveKey(e: core.RequestEvent): void {
  requireMember(e);
  e.json(200, { publicKey: vapidKeys(e.app).publicKey });
}

/** Idempotent: the body holds one phone's whole subscription and all its choices. */
export function subscribe(e: core.RequestEvent): void {
  const member = requireMember(e).id;
  const { kinds, twelveHour, ...sent } = readBody(e, subscription);
  const service = pushServiceOf(sent.endpoint, $os.getenv('PUSH_SERVICE_URL')) ?? '';
  const lastDay = addDays(new Date().toISOString().slice(0, 10), LONGEST_PAUSE + 1);
  rejectProblems({
    endpoint: service ? undefined : 'This browser’s push service is not one that the server knows.',
    town: !sent.town || townNamed(TOWNS, sent.town) ? undefined : 'That town is not in the app’s list.',
    pausedUntil:
      !sent.pausedUntil || (isDay(sent.pausedUntil) && sent.pausedUntil <= lastDay)
        ? undefined
        : `A pause ends on a day within ${LONGEST_PAUSE} days.`,
  });
  const row = {
    ...sent,
    member,
    service,
    twelveHour: Number(twelveHour),
    kinds: JSON.stringify(PUSH_KINDS.filter((kind) => kinds.includes(kind))),
  };
  const columns = Object.keys(row);
  inTransaction(e, (tx) => {
    // If another member used this phone before, remove their subscription, and with it their queued pushes.
    execute(tx, 'DELETE FROM _jamaa_push_phones WHERE endpoint = {:endpoint} AND member != {:member}', row);
    execute(
      tx,
      `INSERT INTO _jamaa_push_phones (${columns}) VALUES (${columns.map((name) => `{:${name}}`)})
       ON CONFLICT (endpoint) DO UPDATE SET ${columns.map((name) => `${name} = excluded.${name}`)}`,
      row,
    );
    const oldest = `SELECT id FROM _jamaa_push_phones WHERE member = {:member} ORDER BY id DESC LIMIT -1 OFFSET ${PHONES_A_MEMBER}`;
    execute(tx, `DELETE FROM _jamaa_push_phones WHERE id IN (${oldest})`, { member });
  });
  e.noContent(204);
}

function ownPhone(e: core.RequestEvent) {
  const member = ofMember(requireMember(e).id);
  return both(member, { where: 'endpoint = {:endpoint}', params: readBody(e, v.object({ endpoint: optionalText })) });
}

export function unsubscribe(e: core.RequestEvent): void {
  const { where, params } = ownPhone(e);
  execute(e.app, `DELETE FROM _jamaa_push_phones WHERE ${where}`, params);
  e.noContent(204);
}

export function sendTest(e: core.RequestEvent): void {
  const phone = ownPhone(e);
  enforceRate(e, RATES.testPush);
  if (select(e.app, { id: 0 }, `SELECT id FROM _jamaa_push_phones WHERE ${phone.where}`, phone.params).length === 0) {
    throw new NotFoundError('The server does not know this phone. Switch a notification off and on again.');
  }
  const message = {
    title: 'Notifications work',
    body: 'This is the test that you asked for.',
    path: '/notifications',
    tag: 'test',
  };
  queuePush(e.app, phone, message, Date.now() + 5 * MINUTE);
  sendQueuedPushesSoon(e.app);
  e.noContent(204);
}
