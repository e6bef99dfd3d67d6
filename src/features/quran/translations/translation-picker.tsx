import { useRecords } from '@/data/store/use-records';
import { readFields } from '@/domain/core/fields';
import { creditOf, SHIPPED } from '@/domain/translations/translation';
import { Choices } from '@/ui/controls/choices';
import { keepComingVerses } from '../coming-verses';
import { useChosenTranslation } from './chosen';
import { labelAmong } from './label';

/** A labelled group of radio buttons, or nothing if no translation has been added. A choice takes effect at once. */
export function TranslationPicker() {
  const chosen = useChosenTranslation();
  // Until the store has opened, only the member's own is known.
  const added = useRecords('translations').value?.items ?? (chosen.id ? [chosen] : []);
  if (added.length === 0) return null;
  const all = [SHIPPED, ...added];

  function choose(id: string): void {
    useChosenTranslation.setState(
      readFields(
        SHIPPED,
        all.find((one) => one.id === id),
      ),
    );
    // With no network, the next pull does it.
    keepComingVerses().catch(() => undefined);
  }

  return (
    <Choices
      label="Translation"
      options={all.map((one) => ({ value: one.id, label: labelAmong(all, one) }))}
      value={chosen.id}
      hint={creditOf(chosen)}
      onChange={choose}
    />
  );
}
