import { Check } from 'lucide-react';
import { NO_ANSWER, type Question } from '@/domain/quiz/quiz';
import { classes } from '@/ui/classes';

/** For each question, how many chose each option. */
export function AnswersChart({ questions, attempts }: { questions: Question[]; attempts: { answers: number[] }[] }) {
  const charts = questions.map(({ question, options, answer }, index) => ({
    number: index + 1,
    question,
    bars: [...options.entries(), [NO_ANSWER, 'No answer'] as const].map(([choice, label]) => ({
      choice,
      label,
      right: choice === answer,
      count: attempts.filter(({ answers }) => answers[index] === choice).length,
    })),
  }));
  return (
    <div className="grid grid-cols-1 gap-3">
      {charts.map(({ number, question, bars }) => (
        <figure key={number} aria-label={`Question ${number}`} className="card p-4">
          <figcaption className="mb-2 font-bold">
            {number}. <bdi>{question}</bdi>
          </figcaption>
          <ul className="grid grid-cols-1 gap-2 text-sm">
            {bars.map(({ choice, label, right, count }) => (
              <li key={choice}>
                <p className={classes('flex items-center gap-1.5', right && 'font-semibold text-primary')}>
                  <bdi className="min-w-0">{label}</bdi>
                  {right && <Check role="img" aria-label="the right answer" className="size-4 shrink-0" />}
                  <span className="ml-auto shrink-0 pl-2 tabular-nums">
                    {count} ({Math.round((100 * count) / (attempts.length || 1))}%)
                  </span>
                </p>
                <div className="mt-1 h-2 overflow-hidden rounded-full bg-sunken">
                  <div
                    className={classes('h-full rounded-full', right ? 'bg-primary' : 'bg-edge')}
                    style={{ width: `${(100 * count) / (attempts.length || 1)}%` }}
                  />
                </div>
              </li>
            ))}
          </ul>
        </figure>
      ))}
    </div>
  );
}
