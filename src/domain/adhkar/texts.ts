import { HADITH } from '../quran/hadith-list';
import { ADHKAR } from './adhkar-list';
import { type Correction, corrected, fingerprint } from './review';
import type { ShippedText, Text } from './text';

/** Every text that comes with the app and can be corrected. */
export const SHIPPED: ShippedText[] = [
  ...ADHKAR,
  ...HADITH.map((hadith) => ({ ...hadith, section: 'hadith', title: hadith.source, times: 0 })),
];

export const shippedText = (id: string): ShippedText | undefined => SHIPPED.find((text) => text.id === id);

/** `notice` stands by the text until it is reviewed. */
export type ShownText = ShippedText & { notice: string };

type StoredText = (Correction | Text) & { id: string };

/** The texts of a set, or the hadith, as members read them: the app's own with their corrections, then those added. */
export function textsIn(section: 'morning' | 'evening' | 'hadith', stored: StoredText[]): ShownText[] {
  const byId = new Map(stored.map((record) => [record.id, record]));
  const shipped = SHIPPED.map((text) => corrected(text, byId.get(text.id)));
  // The row of a text that only another release ships has no section, and so is left out.
  const added = stored
    .filter((record) => 'section' in record)
    .map((text) => ({ ...text, notice: text.reviewed === fingerprint(text) ? '' : 'Not reviewed' }));
  return [...shipped, ...added].filter(
    (text) => text.section === section || (text.section === 'both' && section !== 'hadith'),
  );
}
