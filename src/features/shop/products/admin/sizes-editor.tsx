import { X } from 'lucide-react';
import { useState } from 'react';
import { hasSize, readSizes } from '@/domain/shop/product';
import { Button } from '@/ui/controls/button';
import { TextField } from '@/ui/forms/field';

interface Props {
  sizes: string;
  /** What is in the box. The form holds it, so that a size typed but not added is saved too. */
  typed: string;
  error: string | undefined;
  onChange(sizes: string, typed: string): void;
}

export function SizesEditor({ sizes: text, typed, error, onChange }: Props) {
  const sizes = readSizes(text);
  const [problem, setProblem] = useState<string>();
  function add(): void {
    const added = readSizes(typed);
    if (added.length === 0) setProblem('Size cannot be empty');
    else if (added.every((size) => hasSize(sizes, size))) setProblem('Size already exists');
    else onChange([...sizes, ...added].join(), '');
  }
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Sizes</legend>
      <div className="mb-3 flex flex-wrap gap-2 empty:hidden">
        {sizes.map((size) => (
          <Button
            key={size}
            look="secondary"
            icon={X}
            className="flex-row-reverse rounded-full!"
            aria-label={`Remove size ${size}`}
            onClick={() => onChange(sizes.filter((other) => other !== size).join(), typed)}
          >
            {size}
          </Button>
        ))}
      </div>
      <div className="flex items-start gap-2">
        <TextField
          label="New size"
          className="flex-1"
          value={typed}
          error={problem ?? error}
          onChange={(value) => {
            setProblem(undefined);
            onChange(text, value);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button look="secondary" className="mt-[calc(1.25rem+6px)] min-h-12" onClick={add}>
          Add size
        </Button>
      </div>
    </fieldset>
  );
}
