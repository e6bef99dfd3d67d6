import { ImagePlus, LoaderCircle, type LucideIcon } from 'lucide-react';
import { type ChangeEvent, useId, useState } from 'react';
import { FieldError } from '../forms/field';
import { buttonClasses } from './button';

interface FilePickerProps {
  label: string;
  icon?: LucideIcon;
  /** Primary where choosing a file is what the screen is for. */
  look?: 'primary' | 'secondary';
  accept?: string;
  multiple?: boolean;
  error?: string | undefined;
  /** Takes each file in turn. The message of what it throws is shown under the button, and the rest go on. */
  onPick(file: File, index: number, count: number): Promise<void>;
}

export function FilePicker({
  label,
  icon = ImagePlus,
  look = 'secondary',
  accept = 'image/*',
  multiple,
  error,
  onPick,
}: FilePickerProps) {
  const [busy, setBusy] = useState(false);
  const [refused, setRefused] = useState<string[]>([]);
  const id = useId();
  const Icon = busy ? LoaderCircle : icon;
  const messages = refused.length > 0 || !error ? refused : [error];

  async function onChange({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = Array.from(target.files ?? []);
    // Else choosing the same file again would do nothing.
    target.value = '';
    const reasons = new Set<string>();
    setBusy(true);
    for (const [index, file] of files.entries()) {
      await onPick(file, index, files.length).catch(({ message }: Error) =>
        reasons.add(multiple ? `${file.name}: ${message}` : message),
      );
    }
    setRefused([...reasons]);
    setBusy(false);
  }

  return (
    <div className="min-w-0">
      <label
        className={buttonClasses(
          look,
          'relative cursor-pointer outline-offset-2 outline-primary has-focus-visible:outline-2',
        )}
      >
        <Icon className={busy ? 'size-4.5 shrink-0 animate-spin' : 'size-4.5 shrink-0'} />
        {label}
        <input
          type="file"
          accept={accept}
          multiple={multiple}
          className="sr-only"
          aria-busy={busy}
          aria-invalid={messages.length > 0}
          aria-describedby={id}
          onChange={onChange}
        />
      </label>
      <div id={id} aria-live="polite">
        {messages.map((message) => (
          <FieldError key={message}>{message}</FieldError>
        ))}
      </div>
    </div>
  );
}
