import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { memo } from 'react';
import { newId } from '@/data/outbox/new-id';
import { OPTION_LETTERS, type Question, questionProblems, readMarks } from '@/domain/quiz/quiz';
import { IconButton } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { TextArea, TextField } from '@/ui/forms/field';

/** As the form holds it: with a key that follows it when it moves, and its marks as typed. */
export type TypedQuestion = Omit<Question, 'marks'> & { key: string; marks: string };

export const toTyped = (question: Question): TypedQuestion => ({
  ...question,
  key: newId(),
  marks: Number.isNaN(question.marks) ? '?' : String(question.marks),
});
export const fromTyped = ({ key: _, marks, ...rest }: TypedQuestion): Question => ({
  ...rest,
  marks: readMarks(marks),
});

export function focusQuestion(question: TypedQuestion | undefined): void {
  requestAnimationFrame(() => document.getElementById(question?.key ?? 'main')?.focus());
}

export type QuestionAction = { change: Partial<TypedQuestion> } | { moveBy: number } | 'remove';

interface Props {
  typed: TypedQuestion;
  number: number;
  last: boolean;
  /** Whether the last save required complete questions. Undefined before the first save, when no errors are shown. */
  complete: boolean | undefined;
  onAction(key: string, action: QuestionAction): void;
}

const ANSWERS = OPTION_LETTERS.map((label, index) => ({ label, value: String(index) }));

/** Memoised, so that typing in one of 200 questions redraws one. */
export const QuestionEditor = memo(function QuestionEditor({ typed, number, last, complete, onAction }: Props) {
  const problems = complete === undefined ? {} : questionProblems(fromTyped(typed), complete);
  const change = (values: Partial<TypedQuestion>): void => onAction(typed.key, { change: values });
  return (
    <section aria-label={`Question ${number}`} className="card grid grid-cols-1 gap-3 p-4 sm:grid-cols-2 sm:p-5">
      <div className="-my-1 -mr-2 flex flex-wrap items-center justify-end sm:col-span-2">
        <h2 id={typed.key} tabIndex={-1} className="grow text-lg font-bold">
          Question {number}
        </h2>
        <IconButton
          icon={ArrowUp}
          label={`Move question ${number} up`}
          disabled={number === 1}
          onClick={() => onAction(typed.key, { moveBy: -1 })}
        />
        <IconButton
          icon={ArrowDown}
          label={`Move question ${number} down`}
          disabled={last}
          onClick={() => onAction(typed.key, { moveBy: 1 })}
        />
        <IconButton
          icon={Trash2}
          look="quietDanger"
          label={`Remove question ${number}`}
          onClick={() => onAction(typed.key, 'remove')}
        />
      </div>
      <TextArea
        label="Question"
        rows={2}
        className="sm:col-span-2"
        value={typed.question}
        error={problems.question}
        onChange={(question) => change({ question })}
      />
      {OPTION_LETTERS.map((letter, index) => (
        <TextField
          key={letter}
          label={`Option ${letter}`}
          value={typed.options[index] ?? ''}
          error={problems[`option${index}`]}
          onChange={(text) => change({ options: typed.options.with(index, text) })}
        />
      ))}
      <Choices
        label="Right answer"
        options={ANSWERS}
        value={String(typed.answer)}
        error={problems.answer}
        onChange={(answer) => change({ answer: Number(answer) })}
      />
      <TextField
        label="Marks"
        inputMode="decimal"
        value={typed.marks}
        error={problems.marks}
        onChange={(marks) => change({ marks })}
      />
      <TextArea
        label="Explanation"
        optional
        rows={2}
        className="sm:col-span-2"
        value={typed.explanation}
        error={problems.explanation}
        onChange={(explanation) => change({ explanation })}
      />
    </section>
  );
});
