import { createdOf } from '@/data/outbox/entry';
import { type Overlaid, useOverlay } from '@/data/outbox/use-overlay';
import { useRecords } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import { ATTEMPT_FIELDS } from '@/domain/quiz/quiz';

type Score = Omit<RecordOf<'quizScores'>, 'id'>;

/** It has a `write` until the store has the marked attempt. */
export type Attempt = Overlaid<Score, 'quiz.attempt'>;

/** The member's attempts, oldest first, with those still in the outbox last. Undefined while they load. */
export function useAttempts(): Attempt[] | undefined {
  const stored: Score[] | undefined = useRecords('quizScores').value?.items;
  const { items, ready } = useOverlay(stored ?? [], {
    adds: {
      'quiz.attempt': (write) => ({
        ...ATTEMPT_FIELDS,
        ...write.payload,
        writeId: write.id,
        created: createdOf(write),
      }),
    },
    edits: {
      'quiz.name': (score, { payload }) =>
        payload.quizId === score.quizId ? { ...score, showName: payload.showName } : score,
    },
  });
  if (!stored || !ready) return undefined;
  // As the server will decide: only the first attempt at a quiz counts.
  const isRepeat = ({ quizId }: Attempt, index: number): boolean =>
    items.slice(0, index).some((earlier) => earlier.quizId === quizId && earlier.write?.state !== 'refused');
  return items.map((attempt, index) => (attempt.write ? { ...attempt, practice: isRepeat(attempt, index) } : attempt));
}
