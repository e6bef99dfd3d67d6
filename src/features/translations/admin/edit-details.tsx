import { readFields } from '@/domain/core/fields';
import type { RecordOf } from '@/domain/core/kinds';
import { checkDetails } from '@/domain/translations/details';
import { DETAILS } from '@/domain/translations/translation';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { Button } from '@/ui/controls/button';
import { DetailsFields, LABELS } from './details-fields';
import { languageCodeOf } from './guess-details';

export type Stored = RecordOf<'translations'> & { updated: string };

/** Corrects the names or the direction. The text stays, so members download nothing again. */
export function EditDetails({ record, restart, onDone }: { record: Stored; restart(): void; onDone(): void }) {
  const form = useEditForm({
    collection: 'translations',
    record,
    toForm: (stored) => readFields(DETAILS, stored),
    toRecord(typed) {
      const languageCode = typed.language === record.language ? typed.languageCode : languageCodeOf(typed.language);
      return checkDetails({ ...typed, languageCode }).values;
    },
    words: LABELS,
    problems: (typed) => checkDetails(typed).problems,
    saved: 'Translation saved',
    onDone,
    failed: 'Update failed',
  });
  return (
    <EditForm form={form} restart={restart}>
      <DetailsFields field={form.field} />
      <Button type="submit" busy={form.busy} className="justify-self-end">
        Save changes
      </Button>
    </EditForm>
  );
}
