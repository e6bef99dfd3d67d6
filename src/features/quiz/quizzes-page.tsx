import { Link } from '@tanstack/react-router';
import { ChevronRight, ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Attempt, useAttempts, useRuns } from '@/data/quiz';
import { useRecords } from '@/data/store/use-records';
import { isClosed } from '@/domain/quiz/quiz';
import { useNow } from '@/features/core/clock';
import { Badge } from '@/ui/feedback/badge';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { AttemptBadges, describeResult, QuizFacts } from './attempt-words';

interface Listed {
  id: string;
  title: string;
  sample?: boolean;
  facts: ReactNode;
}

function QuizCards({ quizzes, attempts }: { quizzes: Listed[]; attempts: Attempt[] }) {
  const { runs } = useRuns();
  return (
    <ul className="grid grid-cols-1 gap-3 md:grid-cols-2">
      {quizzes.map(({ id, title, sample, facts }) => {
        const first = attempts.find(({ quizId, practice }) => quizId === id && !practice);
        const playing = runs.some(({ quizId }) => quizId === id);
        return (
          <li key={id}>
            <Link
              to="/quiz/$id"
              params={{ id }}
              className="card flex h-full items-center gap-3 p-4 transition hover:border-primary"
            >
              <span className="min-w-0 flex-1">
                <span dir="auto" className="block text-lg/snug font-bold">
                  {title}
                </span>
                <span className="block text-sm text-muted">{facts}</span>
                <span className="mt-2 flex flex-wrap gap-1.5">
                  {first && (
                    <Badge tone={first.write?.state === 'refused' ? 'danger' : 'good'}>
                      {first.write ? describeResult(first) : `You scored ${describeResult(first)}`}
                    </Badge>
                  )}
                  {first && <AttemptBadges attempt={first} />}
                  {(playing || !first) && <Badge tone="gold">{playing ? 'In progress' : 'Not tried yet'}</Badge>}
                  {sample && <Badge>Sample</Badge>}
                </span>
              </span>
              <ChevronRight className="size-5 shrink-0 text-muted" />
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

export default function QuizzesPage() {
  const now = useNow();
  const { value, pending } = useRecords('quizzes', { reversed: true });
  const attempts = useAttempts() ?? [];
  const { runs } = useRuns();
  const quizzes = (value?.items ?? []).map((quiz) => ({ ...quiz, facts: <QuizFacts quiz={quiz} /> }));
  const open = quizzes.filter(({ closesAt }) => !isClosed(closesAt, now));
  // A result or a run outlives its quiz's being unpublished.
  const withdrawn = new Map(
    [...attempts, ...runs]
      .filter(({ quizId }) => value && !quizzes.some(({ id }) => id === quizId))
      .map(({ quizId, title }) => [quizId, { id: quizId, title, facts: 'No longer offered' }]),
  );
  const earlier = [...quizzes.filter((quiz) => !open.includes(quiz)), ...withdrawn.values()];
  return (
    <Page title="Quizzes" lead="A minute for each question, with or without a network.">
      {open.length > 0 ? (
        <QuizCards quizzes={open} attempts={attempts} />
      ) : (
        <Pending why={pending}>
          <Empty icon={ListChecks} title="No quiz is open just now." />
        </Pending>
      )}
      {earlier.length > 0 && (
        <Section title="Closed" className="mt-6">
          <QuizCards quizzes={earlier} attempts={attempts} />
        </Section>
      )}
    </Page>
  );
}
