// The member's place and plan. They change at every verse, so screens use a copy in local storage. It goes to the
// outbox only when the reader is left, and takes in the server's copy after each pull.
import { removeWrites, submitWrite } from '@/data/outbox/submit';
import { useSession } from '@/data/session/session';
import { withLock } from '@/data/store/lock';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { useConnection } from '@/data/sync/status';
import { readFields } from '@/domain/core/fields';
import type { PullReply } from '@/domain/core/protocol';
import { mergeReadings, NO_READING, type Plan, withoutFutureTimes } from '@/domain/quran/reading';
import { verseNumber } from '@/domain/quran/verse-numbers';

/** `entry` is the history entry in which the place was set. `unsent` says that the outbox does not have this copy. */
export const useReading = persisted(`${MEMBER_PREFIX}bookmark`, (saved) => {
  // 0.2.0 stored a surah and a verse in it.
  const { surah, verse } = readFields({ surah: 0, verse: 1 }, saved);
  const place = verseNumber(surah, verse) ?? 0;
  return readFields({ ...NO_READING, place, entry: '', unsent: place > 0 }, saved);
});

/** Now by the server's clock, and later than the change that this one follows even if the phone's is slow. */
export const timeAfter = (earlier: number): number =>
  Math.max(Math.round(Date.now() + useConnection.getState().clockError), earlier + 1);

export function movePlace(place: number, byJuz: boolean, entry = ''): void {
  useReading.setState(({ movedAt }) => ({ place, byJuz, entry, movedAt: timeAfter(movedAt), unsent: true }));
}

export const updatePlan = (plan: Plan): void => useReading.setState({ ...plan, unsent: true });

/** Makes a plan, or with no day ends it. */
export function setPlan(finishBy: string, nextVerse: number): void {
  const plannedAt = timeAfter(useReading.getState().plannedAt);
  updatePlan({ finishBy, plannedAt, nextVerse, portionDay: '', portionFrom: 0 });
  void sendReading();
}

/** The outbox keeps only the last such write, however long the phone is offline. After a failure the next wake tries again. */
export function sendReading(): Promise<void> {
  return withLock('reading', async () => {
    const sent = useReading.getState();
    if (!sent.unsent) return;
    const id = await submitWrite('quran.read', readFields(NO_READING, sent));
    if (useReading.getState() === sent) useReading.setState({ unsent: false });
    await removeWrites('quran.read', (entry) => entry.id !== id);
  }).catch(() => undefined);
}

/** Takes in what the member's other phones have sent. */
export async function receiveReading({ now }: PullReply): Promise<void> {
  const member = useSession.getState().member?.id;
  const { readRecords } = await import('@/data/store/read-records');
  const [stored] = await readRecords('readings');
  if (!stored || member !== useSession.getState().member?.id) return;
  useReading.setState((held) => mergeReadings(withoutFutureTimes(held, now), stored));
}
