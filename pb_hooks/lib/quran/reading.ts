import { mergeReadings, NO_READING, notAfter, type Reading, withoutFutureTimes } from '@/domain/quran/reading';
import { deleteInBulk } from '../core/records/delete-in-bulk';
import type { ServerPart } from '../core/server-part';
import { findAll, newRecord, setValues, valuesOf } from '../core/support/records';

function addReading(app: core.App, userId: string, reading: Reading): void {
  const record = findAll(app, 'readings', { userId })[0] ?? newRecord(app, 'readings', { userId });
  setValues(record, mergeReadings(valuesOf(record, NO_READING), reading));
  app.save(record);
}

export const server: ServerPart<'quran'> = {
  writes: {
    'quran.read'({ app, member, payload }) {
      addReading(app, member.id, withoutFutureTimes(payload, Date.now()));
      return null;
    },
    'quran.bookmark'({ app, member, payload: { verse, kept, at } }) {
      const key = { userId: member.id, verse };
      const [held] = findAll(app, 'bookmarks', key);
      // It was bookmarked again, on another phone, while this write waited.
      if (held && held.getFloat('markedAt') > at) return null;
      if (kept) {
        const bookmark = held ?? newRecord(app, 'bookmarks', key);
        bookmark.set('markedAt', notAfter(Date.now(), at));
        app.save(bookmark);
      } else if (held) app.delete(held);
      return null;
    },
  },
  prepareMerge(app, kept, removed) {
    for (const record of findAll(app, 'readings', { userId: removed }))
      addReading(app, kept, valuesOf(record, NO_READING));
  },
  forgetMembers: (app, members) => [
    ...deleteInBulk(app, 'readings', members),
    ...deleteInBulk(app, 'bookmarks', members),
  ],
};
