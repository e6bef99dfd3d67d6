import { Timer } from 'lucide-react';
import { type FormEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Asked, NO_ANSWER, OPTION_LETTERS } from '@/domain/quiz/quiz';
import { applyDeadline, moveOn, QUESTION_TIME, type Run } from '@/domain/quiz/run';
import { classes } from '@/ui/classes';
import { Button } from '@/ui/controls/button';

interface PlayerProps {
  run: Run;
  onChange(run: Run): void;
}

const HURRY = 10;

export const describeMarks = (marks: number): string => `${marks} ${marks === 1 ? 'mark' : 'marks'}`;

function Countdown({ run, onChange }: PlayerProps) {
  const [now, setNow] = useState(Date.now);
  const tick = useEffectEvent(() => {
    if (document.hidden) return;
    setNow(Date.now());
    const next = applyDeadline(run, Date.now());
    if (next !== run) onChange(next);
  });
  useEffect(() => {
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.min(Math.ceil((run.deadline - now) / 1000), QUESTION_TIME / 1000));
  return (
    <div>
      <div className="mb-2 flex items-center justify-between gap-3">
        <p className="text-sm font-semibold text-muted">
          Question {run.answers.length + 1} of {run.questions.length}
        </p>
        <p
          role="timer"
          aria-label={`${seconds} seconds left`}
          className={classes(
            'flex items-center gap-1.5 text-xl font-bold tabular-nums',
            seconds <= HURRY && 'text-danger',
          )}
        >
          <Timer className="size-5" />
          {seconds} s
        </p>
      </div>
      <div className="h-1.5 overflow-hidden rounded-full bg-sunken">
        <div
          className={classes(
            'h-full origin-left transition-transform duration-1000 ease-linear',
            seconds <= HURRY ? 'bg-danger' : 'bg-primary',
          )}
          style={{ transform: `scaleX(${(seconds * 1000) / QUESTION_TIME})` }}
        />
      </div>
      {/* Screen readers get one warning, not the count every second. */}
      <p aria-live="assertive" className="sr-only">
        {seconds <= HURRY && `${HURRY} seconds left`}
      </p>
    </div>
  );
}

function Question({ run, asked, onChange }: PlayerProps & { asked: Asked }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const number = run.answers.length + 1;
  useEffect(() => {
    // Delayed, because the page's heading takes focus when the screen opens.
    const frame = requestAnimationFrame(() => heading.current?.focus({ preventScroll: true }));
    scrollTo(0, 0);
    return () => cancelAnimationFrame(frame);
  }, []);
  /** A press that comes after the time is up ends the question, and changes nothing in it. */
  function act(change: (now: number) => Run): void {
    const now = Date.now();
    onChange(now >= run.deadline ? moveOn(run, now) : change(now));
  }
  function next(event: FormEvent): void {
    event.preventDefault();
    if (run.chosen !== NO_ANSWER) act((now) => moveOn(run, now));
  }
  return (
    <form onSubmit={next} className="animate-arrive">
      <fieldset className="grid min-w-0 grid-cols-1 gap-2.5">
        <legend className="mb-4 w-full">
          <h2 ref={heading} tabIndex={-1} className="text-xl/snug font-bold whitespace-pre-line">
            <span className="sr-only">Question {number}: </span>
            <span dir="auto" className="block">
              {asked.question}
            </span>
          </h2>
          <span className="text-sm text-muted">{describeMarks(asked.marks)}</span>
        </legend>
        {OPTION_LETTERS.map((letter, index) => (
          <label
            key={letter}
            className="group card relative flex min-h-14 items-center gap-3 px-3 py-2 font-medium outline-offset-2 outline-primary has-checked:border-primary has-checked:bg-tint has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name="answer"
              className="absolute inset-0 cursor-pointer appearance-none outline-none"
              checked={run.chosen === index}
              onChange={() => act(() => ({ ...run, chosen: index }))}
            />
            <span
              aria-hidden="true"
              className="grid size-[2rem] shrink-0 place-items-center rounded-full bg-sunken text-sm font-bold group-has-checked:bg-primary group-has-checked:text-on-primary"
            >
              {letter}
            </span>
            <span dir="auto" className="min-w-0 flex-1">
              {asked.options[index]}
            </span>
          </label>
        ))}
      </fieldset>
      <div className="mt-4 flex flex-row-reverse gap-2">
        <Button type="submit" className="flex-1" disabled={run.chosen === NO_ANSWER}>
          {number === run.questions.length ? 'Finish' : 'Next'}
        </Button>
        <Button look="quiet" onClick={() => act((now) => moveOn({ ...run, chosen: NO_ANSWER }, now))}>
          Skip
        </Button>
      </div>
    </form>
  );
}

/** One question at a time. The caller keeps the run, and takes it away once it is finished. */
export function Player({ run, onChange }: PlayerProps) {
  const asked = run.questions[run.answers.length];
  if (!asked) return null;
  return (
    <div key={run.answers.length} className="grid grid-cols-1 gap-4">
      <Countdown run={run} onChange={onChange} />
      <Question run={run} asked={asked} onChange={onChange} />
    </div>
  );
}
