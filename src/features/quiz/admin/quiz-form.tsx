import { useNavigate } from '@tanstack/react-router';
import { Eye, FileUp, Plus } from 'lucide-react';
import { useState } from 'react';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useSettings } from '@/data/store/site';
import { oneLine } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { instantOf, wallClockOf } from '@/domain/core/zone';
import {
  BLANK_QUESTION,
  checkQuiz,
  isClosed,
  OPTION_LETTERS,
  type Question,
  type QuizDetails,
} from '@/domain/quiz/quiz';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { Button } from '@/ui/controls/button';
import { Switch } from '@/ui/controls/switch';
import { confirm } from '@/ui/feedback/confirm';
import { TextField } from '@/ui/forms/field';
import { Importer } from './importer';
import { lostPermission } from './lost-permission';
import { Preview } from './preview';
import { focusQuestion, fromTyped, QuestionEditor, toTyped } from './question-editor';
import { isBlank, useQuestionActions } from './use-question-actions';

export type StoredQuiz = Versioned<QuizDetails & { closesAt: string; version: string; sample: boolean }>;

const isRealTime = (typed: string): boolean => /^2\d{3}-/.test(typed);

const answersAreHeld = (closesAt: string): boolean => closesAt !== '' && !isClosed(closesAt, Date.now());

const RELEASE = {
  title: 'Give out the answers now?',
  message: 'With a closing time in the past, or none, everyone who has played sees the answers. That cannot be undone.',
  confirm: 'Give them out',
};

/** One line for each question, so that a conflict shows only those that differ. */
function inOneLine({ question, options, answer, marks, explanation }: Question): string {
  const choices = options.map(
    (option, index) => `${OPTION_LETTERS[index]}. ${option}${index === answer ? ' (right)' : ''}`,
  );
  return oneLine(`${question} ${choices.join(', ')}. Marks: ${marks}. ${explanation}`);
}

export function QuizForm({ quiz, restart }: { quiz: StoredQuiz | undefined; restart(): void }) {
  const navigate = useNavigate();
  const { timeZone, place } = useSettings();
  const [open, setOpen] = useState<'import' | 'preview'>();
  const [complete, setComplete] = useState<boolean>();
  const onTheClock = (closesAt = ''): string => closesAt && Object.values(wallClockOf(closesAt, timeZone)).join('T');
  const closing = (typed: string): number => instantOf(typed.slice(0, 10), typed.slice(11, 16), timeZone);
  const toForm = (stored: StoredQuiz | undefined) => ({
    title: stored?.title ?? '',
    questions: (stored?.questions ?? [BLANK_QUESTION]).map(toTyped),
    published: stored?.published ?? false,
    closesAt: onTheClock(stored?.closesAt),
  });
  const read = (typed: ReturnType<typeof toForm>) => checkQuiz({ ...typed, questions: typed.questions.map(fromTyped) });

  const form = useEditForm({
    collection: 'quizzes',
    record: quiz,
    toForm,
    toRecord: (typed) => ({
      ...read(typed).values,
      closesAt: isRealTime(typed.closesAt) ? new Date(closing(typed.closesAt)).toISOString() : '',
    }),
    words: {
      title: 'Title',
      questions: { label: 'Questions', show: ({ questions }) => questions.map(inOneLine).join('\n') },
      published: 'Published',
      closesAt: { label: 'Closing time', show: ({ closesAt }) => onTheClock(closesAt).replace('T', ', ') },
    },
    problems(typed) {
      setComplete(typed.published);
      const unreal = typed.closesAt && !isRealTime(typed.closesAt);
      const over =
        !unreal && !quiz?.version && typed.published && typed.closesAt && closing(typed.closesAt) <= Date.now();
      const closesAt = unreal
        ? 'Check the year.'
        : over
          ? 'This time has passed, so nobody could be ranked.'
          : undefined;
      return { ...read(typed).problems, closesAt };
    },
    invalid: ({ questions }) => (questions ? ['Error saving quiz', questions] : undefined),
    saving: () => ({
      async approve({ closesAt }, stored) {
        const releases = closesAt !== undefined && stored?.version && answersAreHeld(stored.closesAt);
        return !releases || answersAreHeld(closesAt) || confirm(RELEASE);
      },
    }),
    saved: ({ published }) => [
      quiz ? 'Quiz updated' : 'Quiz created successfully',
      published ? undefined : 'It is a draft: members cannot see it yet.',
    ],
    onDone: () => navigate({ to: '/admin/quizzes', replace: true }),
    failed: async (error) => ((await lostPermission(error)) ? 'Unauthorized' : 'Error saving quiz'),
  });
  const { questions, published } = form.values;

  const onAction = useQuestionActions(questions, (changed) => form.set('questions', changed));
  const written = questions.filter((question) => !isBlank(question));
  function addBlank(): void {
    const blank = toTyped(BLANK_QUESTION);
    form.set('questions', [...questions, blank]);
    focusQuestion(blank);
  }
  function addImported(imported: Question[]): void {
    form.set('questions', [...written, ...imported.map(toTyped)]);
    setComplete(true);
    setOpen(undefined);
  }

  return (
    <>
      <EditForm form={form} restart={restart}>
        <div className="card grid grid-cols-1 gap-4 p-4 sm:p-5">
          <TextField label="Title" {...form.field('title')} />
          <TextField
            label="Closing time"
            optional
            type="datetime-local"
            hint={`${place} time. Answers stay hidden until then; with none, each member sees them after their attempt.`}
            {...form.field('closesAt')}
          />
        </div>
        {questions.map((typed, index) => (
          <QuestionEditor
            key={typed.key}
            typed={typed}
            number={index + 1}
            last={index === questions.length - 1}
            complete={complete}
            onAction={onAction}
          />
        ))}
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <Button look="secondary" icon={Plus} disabled={questions.length >= LIMITS.questions} onClick={addBlank}>
            Add question
          </Button>
          <Button look="secondary" icon={FileUp} onClick={() => setOpen('import')}>
            Import
          </Button>
          <Button look="secondary" icon={Eye} disabled={written.length === 0} onClick={() => setOpen('preview')}>
            Preview
          </Button>
        </div>
        <div className="card grid grid-cols-1 gap-2 p-4 sm:p-5">
          <Switch label="Published: members can play it" {...form.field('published')} />
          {quiz?.version && (
            <p className="text-sm text-muted">
              Attempts already made keep their questions. If you correct an answer, you can mark them again under
              Results.
              {!answersAreHeld(quiz.closesAt) && ' Those who have played can already see the answers.'}
            </p>
          )}
          <Button type="submit" busy={form.busy}>
            {published ? (quiz?.published ? 'Save changes' : 'Publish quiz') : 'Save as draft'}
          </Button>
        </div>
      </EditForm>
      {open === 'import' && (
        <Importer room={LIMITS.questions - written.length} onAdd={addImported} onClose={() => setOpen(undefined)} />
      )}
      {open === 'preview' && <Preview questions={written.map(fromTyped)} onClose={() => setOpen(undefined)} />}
    </>
  );
}
