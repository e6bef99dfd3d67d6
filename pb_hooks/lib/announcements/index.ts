import { ANNOUNCEMENT, checkAnnouncement } from '@/domain/announcements/announcement';
import { forWhomPrefix } from '@/domain/core/for-whom';
import { queueNews } from '../core/push/news';
import { withdrawPush } from '../core/push/queue';
import { checkedWith } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { recordOf, valuesOf } from '../core/support/records';
import { inTransaction } from '../core/support/sql';

export const server: ServerPart<'announcements'> = {
  invariants: { announcements: [checkedWith(ANNOUNCEMENT, checkAnnouncement)] },
};

export function announce(e: core.RecordRequestEvent): void {
  const record = recordOf(e, 'announcements');
  inTransaction(e, (tx) => {
    e.next();
    const { title, text, until, forWhom, circle } = valuesOf(record, ANNOUNCEMENT);
    queueNews(
      tx,
      { title, body: forWhomPrefix(forWhom) + text, path: '/', tag: `announcement ${record.id}` },
      until,
      circle,
    );
  });
}

export function withdraw(e: core.RecordEvent): void {
  inTransaction(e, (tx) => {
    withdrawPush(tx, `announcement ${recordOf(e, 'announcements').id}`);
    e.next();
  });
}
