import { DETAIL_LABELS, type Details } from '@/domain/register/details';
import { PLACE_FIELDS, type Place, showDetail } from '@/domain/register/place';
import { SelectField, TextField } from '@/ui/forms/field';

interface DetailFieldsProps {
  form: { field(name: keyof Details): { name: string; value: string; error?: string; onChange(value: string): void } };
  places: Place[];
}

function PlaceField({ form, places, name }: DetailFieldsProps & { name: keyof typeof PLACE_FIELDS }) {
  const field = form.field(name);
  const offered = places.filter(({ list, offered }) => list === PLACE_FIELDS[name] && offered !== false);
  const isOffered = offered.some(({ id }) => id === field.value);
  // The committee has not made this list.
  if (offered.length === 0 && !field.value && !field.error) return null;
  return (
    <SelectField label={DETAIL_LABELS[name]} {...field}>
      <option value="">Not given</option>
      {field.value && !isOffered && <option value={field.value}>{showDetail(name, field.value, places)}</option>}
      {offered.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

/** A person's details on the register, as cells of the form's grid. */
export function DetailFields({ form, places }: DetailFieldsProps) {
  return (
    <>
      <SelectField label={DETAIL_LABELS.brotherOrSister} {...form.field('brotherOrSister')}>
        <option value="">Not given</option>
        <option value="brother">Brother</option>
        <option value="sister">Sister</option>
      </SelectField>
      <PlaceField form={form} places={places} name="collegeId" />
      <TextField label={DETAIL_LABELS.courseOfStudy} autoComplete="off" {...form.field('courseOfStudy')} />
      <TextField
        label={DETAIL_LABELS.finishingYear}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('finishingYear')}
      />
      <PlaceField form={form} places={places} name="hallId" />
      <TextField
        label={DETAIL_LABELS.studentNumber}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...form.field('studentNumber')}
      />
    </>
  );
}
