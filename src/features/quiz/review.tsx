import { Check, X } from 'lucide-react';
import { NO_ANSWER, type Question } from '@/domain/quiz/quiz';
import { LinkedText } from '@/features/core/linked-text';
import { Badge } from '@/ui/feedback/badge';

export function Review({ questions, answers }: { questions: Question[]; answers: number[] }) {
  const numbered = questions.map((question, index) => ({
    ...question,
    number: index + 1,
    given: answers[index] ?? NO_ANSWER,
  }));
  return (
    <ol aria-label="Review" className="grid grid-cols-1 gap-3">
      {numbered.map(({ number, question, options, answer, given, explanation }) => (
        <li key={number} className="card grid grid-cols-1 gap-2 p-4">
          <div className="flex items-center justify-between gap-2 text-sm font-semibold text-muted">
            Question {number}
            {given === answer && given !== NO_ANSWER ? (
              <Badge tone="good">Right</Badge>
            ) : (
              <Badge tone="danger">{given === NO_ANSWER ? 'Not answered' : 'Wrong'}</Badge>
            )}
          </div>
          <p dir="auto" className="font-bold whitespace-pre-line">
            {question}
          </p>
          {given !== answer && given !== NO_ANSWER && (
            <p className="flex gap-2 rounded-xl bg-danger-tint px-3 py-2">
              <X className="mt-0.5 size-5 shrink-0 text-danger" />
              <span className="min-w-0">
                You said: <bdi>{options[given]}</bdi>
              </span>
            </p>
          )}
          <p className="flex gap-2 rounded-xl bg-tint px-3 py-2">
            <Check className="mt-0.5 size-5 shrink-0 text-primary" />
            <span className="min-w-0">
              The answer: <bdi className="font-semibold">{options[answer] ?? 'not picked yet'}</bdi>
            </span>
          </p>
          {explanation && (
            <p dir="auto" className="whitespace-pre-line text-muted">
              <LinkedText text={explanation} />
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
