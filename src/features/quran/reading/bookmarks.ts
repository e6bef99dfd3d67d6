import { submitWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { useRecords } from '@/data/store/use-records';
import { toast } from '@/ui/feedback/toast';
import { timeAfter } from './own-reading';

/** The member's bookmarks in the Quran's order, with those that are still in the outbox. */
export function useBookmarks() {
  const { value, pending } = useRecords('bookmarks');
  const writes = useWrites('quran.bookmark').filter(({ state }) => state === 'waiting' || state === 'received');
  const marks = new Map(value?.items.map(({ verse, markedAt }) => [verse, markedAt]));
  for (const { payload } of writes) {
    if (payload.kept) marks.set(payload.verse, payload.at);
    else marks.delete(payload.verse);
  }
  async function toggle(verse: number): Promise<void> {
    const replaces = writes.findLast(({ payload }) => payload.verse === verse)?.id;
    const payload = { verse, kept: !marks.has(verse), at: timeAfter(marks.get(verse) ?? 0) };
    await submitWrite('quran.bookmark', payload, { replaces }).catch(({ message }: Error) =>
      toast.error('Bookmark not saved', message),
    );
  }
  return { verses: [...marks.keys()].sort((a, b) => a - b), pending, toggle };
}
