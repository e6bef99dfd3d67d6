import type { Entry } from '@/data/outbox/entry';
import { useOutbox } from '@/data/outbox/use-outbox';
import { useConnection } from '@/data/sync/status';
import type { Write } from '@/domain/core/declare';
import { toast } from '@/ui/feedback/toast';

export function wordsFor(entry: Entry): Record<keyof Write['words'], string> {
  const words = useOutbox.getState().declared[entry.type]?.words;
  // A newer version, in another tab, can write a kind that this one does not know.
  if (!words) return { name: 'Change', subject: '', received: 'Received', refused: 'Not accepted', address: '/' };
  return {
    name: words.name,
    subject: words.subject?.(entry) ?? '',
    received: words.received(entry),
    refused: words.refused(entry),
    address: words.address(entry),
  };
}

const SAVED = 'Saved on this phone';

function announce(entry: Entry, was: Entry['state'] | undefined): void {
  if (useOutbox.getState().declared[entry.type]?.quiet) return;
  if (entry.recovered && entry.state !== 'refused') return;
  if (was === undefined && entry.state === 'waiting' && !useConnection.getState().online) {
    toast.info(SAVED, 'It goes when you are back online.');
  }
  if (was !== 'waiting' || entry.state === 'waiting') return;
  toast.remove(SAVED);
  if (entry.state === 'refused') toast.error(wordsFor(entry).refused, entry.refusal?.message);
  else toast.success(wordsFor(entry).received);
}

/** Says what became of each write, on whatever screen the member has moved on to. */
export function announceAnswers(): () => void {
  return useOutbox.subscribe((now, before) => {
    if (!before.ready) return;
    const was = new Map(before.entries.map(({ id, state }) => [id, state]));
    for (const entry of now.entries) announce(entry, was.get(entry.id));
    // A refusal that has been corrected or discarded is no longer news.
    for (const entry of before.entries) {
      if (entry.state === 'refused' && !now.entries.some(({ id, state }) => id === entry.id && state === 'refused'))
        toast.remove(wordsFor(entry).refused);
    }
  });
}
