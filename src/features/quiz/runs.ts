import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { RUN, type Run } from '@/domain/quiz/run';

/** Attempts in progress, at most one for each quiz. */
export const useRuns = persisted(`${MEMBER_PREFIX}quizRuns`, (saved) => ({
  runs: readFields({ runs: [] as unknown[] }, saved).runs.map((run) => readFields(RUN, run)),
}));

export function setRun(quizId: string, run: Run | undefined): void {
  useRuns.setState(({ runs }) => ({
    runs: [...runs.filter((other) => other.quizId !== quizId), ...(run ? [run] : [])],
  }));
}
