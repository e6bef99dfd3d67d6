import { forWhomPrefix } from '@/domain/core/for-whom';
import { EVENT_DETAILS } from '@/domain/events/event';
import { queueNews } from '../core/push/news';
import { recordOf, valuesOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';
import { releasePlacesOnMove } from './outsiders';
import { tellThoseComing, whenAndWhere } from './tell-those-coming';

export function announce(e: core.RecordRequestEvent): void {
  const record = recordOf(e, 'events');
  inTransaction(e, (tx) => {
    e.next();
    const event = valuesOf(record, EVENT_DETAILS);
    if (event.cancelled) return;
    const about = { title: `New event: ${event.title}`, path: `/events/${record.id}`, tag: `event ${record.id}` };
    queueNews(
      tx,
      (clock) => ({ ...about, body: forWhomPrefix(event.forWhom) + whenAndWhere(event, clock) }),
      event.date,
      event.circle,
    );
  });
}

/** Runs before the save or deletion, since deleting an event also deletes the replies that say whom to tell. */
export function tellOfChange(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    if (e.type !== 'delete') releasePlacesOnMove(tx, recordOf(e, 'events'));
    tellThoseComing(tx, recordOf(e, 'events'), e.type === 'delete');
    e.next();
  });
}
