import type { ComponentProps } from 'react';
import type { TermDays } from '@/domain/posts/term';
import { TextField } from '@/ui/forms/field';

type Bound = Pick<ComponentProps<typeof TextField>, 'name' | 'value' | 'error' | 'onChange'>;

export function TermFields({ form }: { form: { field(name: keyof TermDays): Bound } }) {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(9.5rem,100%),1fr))] gap-4">
      <TextField label="First day" type="date" {...form.field('firstDay')} />
      <TextField label="Last day" type="date" {...form.field('lastDay')} />
    </div>
  );
}
