import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { classes } from '../classes';
import { confirm } from '../feedback/confirm';
import { toast } from '../feedback/toast';
import { useFailureToast } from '../feedback/use-failure-toast';

type Problems<Values> = { [Name in keyof Values]?: string };

/** How many forms on screen hold something typed. Nothing that reloads the app is offered meanwhile. */
export const useEditedForms = create<number>(() => 0);

export interface FailureWords<Values> {
  /** The toast if saving throws, such as 'Update failed'. The error's `fields` go by their controls. */
  failed: string | ((error: Error) => string | Promise<string>);
  /** A toast for problems that the form's own check found, if their messages by the controls are not enough. */
  invalid?(problems: Problems<Values>): [message: string, detail?: string] | undefined;
}

interface FormOptions<Values> extends FailureWords<Values> {
  initial: Values;
  /** Messages to show from the start, for a form that corrects a refused one. */
  problems?: Problems<Values> | undefined;
  check(typed: Values): { values: Values; problems: Problems<Values> };
  /** Gets the tidied values. */
  submit(values: Values): Promise<unknown>;
  onChange?(values: Values): void;
}

/** Asks about each input whose `data-doubt` says why its value looks mistyped. False if one is to be corrected. */
async function confirmDoubtful(form: HTMLFormElement): Promise<boolean> {
  for (const input of form.querySelectorAll<HTMLInputElement>('[data-doubt]')) {
    const question = { title: `Is ${input.value} right?`, message: input.dataset.doubt ?? '' };
    if (await confirm({ ...question, confirm: 'It is right', cancel: 'Correct it', look: 'primary' })) continue;
    requestAnimationFrame(() => input.focus());
    return false;
  }
  return true;
}

export function useForm<Values extends object>(options: FormOptions<Values>) {
  const [values, setValues] = useState(options.initial);
  const [problems, setProblems] = useState<Problems<Values>>(options.problems ?? {});
  const [busy, setBusy] = useState(false);
  const [edited, setEdited] = useState(false);
  // A ref, because state changes only at the next render and would let a second press through.
  const submitting = useRef(false);
  const failure = useFailureToast();

  useEffect(() => {
    if (!edited) return;
    useEditedForms.setState((count) => count + 1);
    return () => useEditedForms.setState((count) => count - 1);
  }, [edited]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change of the values is reported
  useEffect(() => {
    if (edited) options.onChange?.(values);
  }, [values]);

  function set<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    setValues((before) => ({ ...before, [name]: value }));
    setProblems((before) => ({ ...before, [name]: undefined }));
    setEdited(true);
  }

  async function onSubmit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (submitting.current) return;
    // A picture that is still being prepared would be left out.
    if (form.querySelector('[aria-busy="true"]')) return toast.info('One moment: the picture is being prepared.');
    const show = (found: Problems<Values>): void => {
      setProblems(found);
      requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
    };
    failure.clear();
    const checked = options.check(values);
    // A half-filled date or time reads as empty, and an optional one would be dropped without a word.
    for (const input of form.querySelectorAll('input')) {
      if (input.validity.badInput) checked.problems[input.name as keyof Values] = 'This is only partly filled in.';
    }
    show(checked.problems);
    if (Object.values(checked.problems).some(Boolean)) {
      const [title, message] = options.invalid?.(checked.problems) ?? [];
      return title ? failure.show(title, { message }) : undefined;
    }
    submitting.current = true;
    try {
      if (!(await confirmDoubtful(form))) return;
      setBusy(true);
      await options.submit(checked.values);
    } catch (error) {
      const { fields = {} } = error as { fields?: Problems<Values> };
      const { failed } = options;
      const isByField = Object.keys(fields).some((name) => form.elements.namedItem(name));
      show(fields);
      const title = typeof failed === 'string' ? failed : await failed(error as Error);
      failure.show(title, isByField ? {} : (error as Error));
    } finally {
      submitting.current = false;
      setBusy(false);
    }
  }

  const field = <Name extends keyof Values & string>(name: Name) => ({
    name,
    value: values[name],
    error: problems[name],
    onChange: (value: Values[Name]) => set(name, value),
  });

  // Any input counts as an edit, a picked picture too.
  return { values, problems, busy, set, field, onSubmit, onInput: () => setEdited(true) };
}

interface FormProps {
  form: { onSubmit(event: FormEvent<HTMLFormElement>): void; onInput(): void };
  className?: string;
  children: ReactNode;
}

export function Form({ form, className, children }: FormProps) {
  return (
    <form
      noValidate
      onSubmit={form.onSubmit}
      onChange={form.onInput}
      className={classes('grid grid-cols-1 gap-4', className)}
    >
      {children}
    </form>
  );
}
