import { type ComponentProps, type ReactNode, useState } from 'react';
import { openEditor, type Saving, type Subject } from '@/data/remote/admin/editor';
import type { Outcome, Versioned } from '@/data/remote/admin/save-edit';
import type { Problems } from '@/domain/core/checks';
import type { Fields } from '@/domain/core/fields';
import { ResumedDraft } from '@/ui/admin/editing';
import { type FailureWords, Form, useForm } from '@/ui/forms/form';
import { groupsIn, type WordsByField } from './field-words';
import { tellOutcome, useConflictQuestion } from './use-conflict-question';

export interface EditFormOptions<Item, Typed, Values>
  extends Omit<Subject<Item, Typed, Values>, 'together'>,
    FailureWords<NoInfer<Typed>> {
  /** Undefined for a new one. */
  record: Versioned<Item> | undefined;
  words: WordsByField<NoInfer<Values>>;
  problems(typed: Typed): Problems<NoInfer<Typed>>;
  /** What goes with the form's values when it is saved. */
  saving?(typed: Typed): Pick<Saving<NoInfer<Item>, NoInfer<Values>>, 'files' | 'approve' | 'add'>;
  /** The message once it is saved. A function may add a second line. */
  saved: string | ((typed: Typed) => [message: string, detail?: string]);
  onDone(typed: Typed, outcome: Outcome): unknown;
}

/** An officer's form for a record. It keeps a draft, saves only what was changed, and asks about a conflict. */
export function useEditForm<Item extends object, Typed extends Fields, Values extends object>(
  options: EditFormOptions<Item, Typed, Values>,
) {
  const [editor] = useState(() => openEditor({ ...options, together: groupsIn(options.words) }, options.record));
  const [progress, onProgress] = useState<number>();
  const { choose, question } = useConflictQuestion(options.words);
  const form = useForm({
    initial: editor.initial,
    check: (values) => ({ values, problems: options.problems(values) }),
    onChange: editor.keep,
    async submit(typed) {
      const outcome = await editor
        .save(typed, { ...options.saving?.(typed), choose, onProgress })
        .finally(() => onProgress(undefined));
      const [message, detail] = typeof options.saved === 'string' ? [options.saved] : options.saved(typed);
      if (tellOutcome(outcome, message, detail)) await options.onDone(typed, outcome);
    },
    invalid: options.invalid,
    failed: options.failed,
  });
  return { ...form, progress, question, resumed: editor.resumed, discard: editor.discard };
}

interface EditFormProps extends ComponentProps<typeof Form> {
  form: ComponentProps<typeof Form>['form'] & ComponentProps<typeof ResumedDraft>['editor'] & { question: ReactNode };
  /** With this, a form that opens on a draft says so, and offers to start again. */
  restart?(): void;
}

export function EditForm({ form, restart, className, children }: EditFormProps) {
  return (
    <>
      <Form form={form} className={className}>
        {restart && <ResumedDraft editor={form} restart={restart} />}
        {children}
      </Form>
      {form.question}
    </>
  );
}
