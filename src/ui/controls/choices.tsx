import { useId } from 'react';
import { classes } from '../classes';
import { FieldError } from '../forms/field';

interface ChoicesProps<Value extends string> {
  label: string;
  /** For filters whose options speak for themselves. */
  hideLabel?: boolean;
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  value: Value;
  hint?: string;
  error?: string | undefined;
  className?: string;
  onChange(value: Value): void;
}

/** One of a few, as a row of chips. They are radio buttons underneath. */
export function Choices<Value extends string>(props: ChoicesProps<Value>) {
  const { label, hideLabel, options, value, hint, error, className, onChange } = props;
  const id = useId();
  return (
    <fieldset className={classes('min-w-0', className)} aria-describedby={error || hint ? id : undefined}>
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 text-sm font-semibold'}>{label}</legend>
      <div className="flex flex-wrap gap-2">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative grid min-h-11 min-w-11 place-items-center rounded-full border border-edge/60 bg-surface px-3.5 text-sm font-semibold outline-offset-2 outline-primary has-checked:border-primary has-checked:bg-primary has-checked:text-on-primary has-disabled:border-dashed has-disabled:bg-sunken has-disabled:text-muted has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={id}
              aria-invalid={Boolean(error)}
              className="absolute inset-0 cursor-pointer appearance-none outline-none disabled:cursor-default"
              disabled={option.disabled}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span dir="auto">{option.label}</span>
          </label>
        ))}
      </div>
      {error && <FieldError id={id}>{error}</FieldError>}
      {!error && hint && (
        <p id={id} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </fieldset>
  );
}

export function plainOptions(values: readonly string[]): { value: string; label: string }[] {
  return values.map((value) => ({ value, label: value }));
}
