import { type Checked, checked, oneLine, required, tooLong } from '../core/checks';
import { LIMITS } from '../core/limits';
import type { CORRECTION, Text } from './text';

/** Where a text is shown. */
export const SECTIONS = { both: 'Morning and evening', morning: 'Morning', evening: 'Evening', hadith: 'Hadith' };

/** Every member's phone holds every text, so they are few and short. */
export const TEXT_LIMITS = { added: 200, characters: 2000, times: 1000 };

export function checkCorrection(typed: typeof CORRECTION): Checked<typeof CORRECTION> {
  const english = oneLine(typed.english);
  return checked({ ...typed, english }, { english: tooLong('The English', english, TEXT_LIMITS.characters) });
}

/** For a text that the imam adds. */
export function checkText(typed: Text): Checked<Text> {
  const { section, reviewed } = typed;
  const isHadith = section === 'hadith';
  const [arabic, english, source] = [oneLine(typed.arabic), oneLine(typed.english), oneLine(typed.source)];
  const [title, times] = isHadith ? [source, 0] : [oneLine(typed.title), typed.times];
  const isCount = Number.isInteger(times) && times >= 1 && times <= TEXT_LIMITS.times;
  return checked(
    { section, title, arabic, source, times, english, reviewed },
    {
      section: Object.keys(SECTIONS).includes(section) ? undefined : 'Choose morning, evening, both or hadith.',
      title: isHadith ? undefined : required('The title', title, LIMITS.title),
      arabic:
        required('The Arabic', arabic, TEXT_LIMITS.characters) ??
        (/[\u0621-\u064a]/.test(arabic) ? undefined : 'Write this in Arabic letters.'),
      english: required('The English', english, TEXT_LIMITS.characters),
      source: required('The source', source, LIMITS.title),
      times: isHadith || isCount ? undefined : `The count must be a whole number from 1 to ${TEXT_LIMITS.times}.`,
    },
  );
}
