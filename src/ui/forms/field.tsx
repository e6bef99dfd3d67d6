import { ChevronDown, CircleAlert, Eye, EyeOff, Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { classes } from '../classes';
import { IconButton } from '../controls/button';

interface Labelled {
  label: string;
  hint?: string | undefined;
  error?: string | undefined;
  optional?: boolean;
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} className="mt-1.5 flex gap-1.5 text-sm font-medium text-danger">
      <CircleAlert className="mt-0.5 size-4 shrink-0" />
      {children}
    </p>
  );
}

/** A visible label above any control, and under it the error or else the hint. */
function Field({
  label,
  hint,
  error,
  optional,
  className,
  children,
}: Labelled & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  const note = error || hint ? `${id}-note` : undefined;
  return (
    <div className={classes('min-w-0', className)}>
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {label}
        {optional && <span className="font-normal text-muted"> (optional)</span>}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': note })}
      {error && <FieldError id={note}>{error}</FieldError>}
      {!error && hint && (
        <p id={note} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

const CONTROL =
  'block min-h-12 w-full rounded-xl border border-edge bg-surface px-3.5 py-2.5 text-base placeholder:text-muted ' +
  'focus-visible:-outline-offset-1 aria-invalid:border-danger aria-invalid:[--focus:var(--color-danger)] [&[readonly]]:bg-sunken';

type Props<Tag extends 'input' | 'textarea' | 'select'> = Labelled &
  Omit<ComponentProps<Tag>, 'onChange' | 'value'> & { value: string; onChange?(value: string): void };

function split<Tag extends 'input' | 'textarea' | 'select'>(props: Props<Tag>) {
  const { label, hint, error, optional, className, onChange, ...rest } = props;
  const control = { ...rest, onChange: (event: { target: { value: string } }) => onChange?.(event.target.value) };
  return [{ label, hint, error, optional, className }, control] as const;
}

export function TextField(props: Props<'input'>) {
  const [field, input] = split(props);
  return <Field {...field}>{(control) => <input dir="auto" className={CONTROL} {...control} {...input} />}</Field>;
}

export function SearchBox(props: Props<'input'>) {
  const [field, input] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <Search className="pointer-events-none absolute top-1/2 left-3 size-5 -translate-y-1/2 text-muted" />
          <input type="search" dir="auto" className={`${CONTROL} pl-10`} {...control} {...input} />
        </div>
      )}
    </Field>
  );
}

export function TextArea(props: Props<'textarea'>) {
  const [field, input] = split(props);
  return (
    <Field {...field}>
      {(control) => <textarea dir="auto" rows={5} className={CONTROL} {...control} {...input} />}
    </Field>
  );
}

export function SelectField(props: Props<'select'>) {
  const [field, input] = split(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <select className={`${CONTROL} appearance-none pr-10`} {...control} {...input} />
          <ChevronDown className="pointer-events-none absolute top-1/2 right-3 size-5 -translate-y-1/2 text-muted" />
        </div>
      )}
    </Field>
  );
}

export function PasswordField(props: Props<'input'>) {
  const [field, input] = split(props);
  const [shown, setShown] = useState(false);
  return (
    <Field {...field}>
      {(control) => (
        <div className="relative">
          <input
            type={shown ? 'text' : 'password'}
            autoCapitalize="none"
            className={`${CONTROL} pr-12`}
            {...control}
            {...input}
          />
          <IconButton
            icon={shown ? EyeOff : Eye}
            label={shown ? 'Hide password' : 'Show password'}
            className="absolute inset-y-0.5 right-0.5"
            onClick={() => setShown(!shown)}
          />
        </div>
      )}
    </Field>
  );
}

/** The label, keyboard and autofill of each common field. */
export const INPUTS = {
  name: { label: 'Name', autoComplete: 'name', autoCapitalize: 'words' },
  // Not type="email", which rewrites what is typed.
  email: { label: 'Email', inputMode: 'email', autoComplete: 'email', autoCapitalize: 'none', spellCheck: false },
} as const;
