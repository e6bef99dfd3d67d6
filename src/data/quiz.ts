import { readFields } from '@/domain/core/fields';
import type { RecordOf } from '@/domain/core/kinds';
import { ATTEMPT_FIELDS } from '@/domain/quiz/quiz';
import { RUN, type Run } from '@/domain/quiz/run';
import { type EntryOf, overlays } from './outbox/entry';
import { useOutbox, useWrites } from './outbox/use-outbox';
import { persisted } from './store/persisted';
import { MEMBER_PREFIX } from './store/saved';
import { useRecords } from './store/use-records';

/** Attempts in progress, at most one for each quiz. */
export const useRuns = persisted(`${MEMBER_PREFIX}quizRuns`, (saved) => ({
  runs: readFields({ runs: [] as unknown[] }, saved).runs.map((run) => readFields(RUN, run)),
}));

export function setRun(quizId: string, run: Run | undefined): void {
  useRuns.setState(({ runs }) => ({
    runs: [...runs.filter((other) => other.quizId !== quizId), ...(run ? [run] : [])],
  }));
}

export interface Attempt extends Omit<RecordOf<'quizScores'>, 'id'> {
  /** The write, until the store has the marked attempt. */
  write?: EntryOf<'quiz.attempt'>;
}

/** The member's attempts, oldest first, with those still in the outbox last. Undefined while they load. */
export function useAttempts(): Attempt[] | undefined {
  const stored = useRecords('quizScores').value?.items;
  const [writes, names] = [useWrites('quiz.attempt'), useWrites('quiz.name').filter(overlays)];
  const ready = useOutbox((outbox) => outbox.ready);
  if (!stored || !ready) return undefined;
  const onTheWay = writes
    .filter(({ id, state }) => state !== 'landed' && !stored.some(({ writeId }) => writeId === id))
    .map((write) => ({
      ...ATTEMPT_FIELDS,
      ...write.payload,
      writeId: write.id,
      created: new Date(write.createdAt).toISOString(),
      write,
    }));
  const all: Attempt[] = [...stored, ...onTheWay];
  const counts = ({ write }: Attempt): boolean => write?.state !== 'refused';
  return all.map((attempt, index) => ({
    ...attempt,
    practice: attempt.write
      ? all.slice(0, index).some((earlier) => earlier.quizId === attempt.quizId && counts(earlier))
      : attempt.practice,
    showName: names.findLast(({ payload }) => payload.quizId === attempt.quizId)?.payload.showName ?? attempt.showName,
  }));
}
