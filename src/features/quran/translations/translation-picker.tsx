import { SHIPPED } from '@/domain/translations/translation';
import { Choices } from '@/ui/controls/choices';
import { useChosenTranslation } from './chosen';

/** A labelled group of radio buttons, for a form or a dialog. A choice takes effect at once. */
export function TranslationPicker() {
  const { id } = useChosenTranslation();
  return (
    <Choices
      label="Translation"
      options={[{ value: SHIPPED.id, label: SHIPPED.language }]}
      value={id}
      onChange={() => useChosenTranslation.setState(SHIPPED)}
    />
  );
}
