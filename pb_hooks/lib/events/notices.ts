import { forWhomPrefix } from '@/domain/core/for-whom';
import { lastDayOf } from '@/domain/events/end';
import { EVENT_DETAILS } from '@/domain/events/event';
import { queueNews } from '../core/push/news';
import { recordOf, valuesOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';
import { whenAndWhere } from './tell-those-coming';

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
      lastDayOf(event),
      event.circle,
    );
  });
}
