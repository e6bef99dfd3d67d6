// A doorkeeper's phone is made ready for no network as soon as they are named, and emptied when the duty ends.
import { outboxDb } from '@/data/outbox/database';
import { dropAnswers, hasAnswer, keepAnswer } from '@/data/remote/duty-answers';
import type { DataHooks } from '@/data/session/feature-hooks';
import { dropOfflineScreens, keepOfflineScreens } from '@/data/store/keep-screens';
import { readRecords } from '@/data/store/read-records';
import { today } from '@/data/store/site';
import { addDays, MINUTE } from '@/domain/core/calendar';
import { lastDayOf, MOST_DAYS } from '@/domain/events/end';
import { listRoute } from './list-route';

const LIST_AGE = 2 * MINUTE;

/**
 * The writes stay, in case of a restore, but lose the walk-ins' names. One that is waiting keeps its name until it is
 * sent.
 */
async function dropNames(): Promise<void> {
  const named = await outboxDb.writes
    .filter((entry) => entry.type === 'door.admit' && entry.state !== 'waiting' && entry.payload.name !== '')
    .toArray();
  for (const entry of named) {
    if (entry.type !== 'door.admit' || (await hasAnswer(listRoute(entry.payload.event)))) continue;
    await outboxDb.writes.update(entry.position, { payload: { ...entry.payload, name: '' } });
  }
}

async function afterPull(): Promise<void> {
  const duties = (await readRecords('doorkeepers')).map(({ event }) => event);
  await dropAnswers((path) => path.includes('/doors/') && !duties.some((event) => path === listRoute(event).path));
  const events = duties.length > 0 ? await readRecords('events', { from: addDays(today(), -MOST_DAYS - 1) }) : [];
  const coming = events.filter((event) => lastDayOf(event) >= addDays(today(), -1)).map(({ id }) => id);
  let isOnDuty = false;
  for (const event of duties) {
    const route = listRoute(event);
    if (coming.includes(event) || (await hasAnswer(route))) await keepAnswer(route, LIST_AGE).catch(() => undefined);
    isOnDuty ||= await hasAnswer(route);
  }
  if (isOnDuty) keepOfflineScreens('door');
  else await dropOfflineScreens('door');
  await dropNames();
}

export default { afterPull, onWake: dropNames, forgetMember: () => dropOfflineScreens('door') } satisfies DataHooks;
