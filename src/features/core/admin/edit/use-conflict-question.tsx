import { type ComponentProps, useState } from 'react';
import type { Choose, Outcome } from '@/data/remote/admin/save-edit';
import { ConflictDialog } from '@/ui/admin/conflict-dialog';
import { toast } from '@/ui/feedback/toast';
import { showConflict, type WordsByField } from './field-words';

/** `choose` is for `saveEdit`. Render `question`, which is the dialog while it is open. */
export function useConflictQuestion<Values>(words: WordsByField<Values>) {
  const [asked, setAsked] = useState<ComponentProps<typeof ConflictDialog>>();
  const choose: Choose = (conflicts) =>
    new Promise((resolve) =>
      setAsked({
        conflicts: conflicts.map((conflict) => showConflict(conflict, words)),
        onAnswer(sides) {
          setAsked(undefined);
          resolve(sides);
        },
      }),
    );
  return { choose, question: asked && <ConflictDialog {...asked} /> };
}

/** Says what came of an edit, and returns whether it is over. */
export function tellOutcome(outcome: Outcome, saved: string, detail?: string): boolean {
  if (outcome === 'saved') toast.success(saved, detail);
  if (outcome === 'withdrawn') toast.info('Their change was kept');
  return outcome !== 'cancelled';
}
