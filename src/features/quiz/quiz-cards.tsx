import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/feedback/badge';
import { AttemptBadges, describeResult } from './attempt-words';
import { useRuns } from './runs';
import { useAttempts } from './use-attempts';

interface Listed {
  id: string;
  title: string;
  sample?: boolean;
  facts: ReactNode;
}

export function QuizCards({ quizzes }: { quizzes: Listed[] }) {
  const attempts = useAttempts() ?? [];
  const { runs } = useRuns();
  return (
    <ul aria-label="Quizzes" className="grid grid-cols-1 gap-3 md:grid-cols-2">
      {quizzes.map(({ id, title, sample, facts }) => {
        const first = attempts.find(({ quizId, practice }) => quizId === id && !practice);
        const tried = attempts.some(({ quizId }) => quizId === id);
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
                  {(playing || !tried) && <Badge tone="gold">{playing ? 'In progress' : 'Not tried yet'}</Badge>}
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
