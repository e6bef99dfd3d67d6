import { checkCorrection, checkText } from '@/domain/adhkar/check-text';
import { fingerprint } from '@/domain/adhkar/review';
import { type ShippedText, TEXT, type Text } from '@/domain/adhkar/text';
import { plainCharacters } from '@/domain/core/characters';
import { type Problems, required } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { ON_CHARITY, ON_PRAYER } from '@/domain/quran/hadith';

export const collectionOf = (id: string) => ([ON_PRAYER.id, ON_CHARITY.id].includes(id) ? 'homeTexts' : 'texts');

export type TypedText = Omit<Text, 'times'> & { times: string };

function untyped(typed: TypedText): Text {
  // The imam has just used an Arabic keyboard.
  const times = plainCharacters(typed.times).trim();
  return { ...typed, times: /^\d+$/.test(times) ? Number(times) : 0 };
}

/** How the form stands for a text. Of one that came with the app, only the English and the review are stored. */
export function editingOf(shipped: ShippedText | undefined) {
  function toForm(stored: Partial<Text> | undefined): TypedText {
    const text = readFields(
      TEXT,
      shipped ? { ...shipped, english: stored?.english || shipped.english, reviewed: stored?.reviewed } : stored,
    );
    return { ...text, section: text.section || 'both', times: String(text.times || 1) };
  }

  function toRecord(typed: TypedText): Partial<Text> {
    const { english } = checkCorrection(typed).values;
    // The app's own English is stored as empty, so that a later release's better one still arrives.
    const values = shipped ? { english: english === shipped.english ? '' : english } : checkText(untyped(typed)).values;
    // Or the audit log would record a review of wording that was then typed over.
    return { ...values, reviewed: typed.reviewed === fingerprintOf(values) ? typed.reviewed : '' };
  }

  function problems(typed: TypedText): Problems<TypedText> {
    if (!shipped) return checkText(untyped(typed)).problems;
    const { values, problems } = checkCorrection(typed);
    return { english: problems.english ?? required('The English', values.english, Infinity) };
  }

  /** What `reviewed` has to hold to vouch for these values of a record. */
  function fingerprintOf(values: Partial<Text>): string {
    return fingerprint(shipped ? { ...shipped, english: values.english || shipped.english } : readFields(TEXT, values));
  }

  return { toForm, toRecord, problems, fingerprintOf };
}
