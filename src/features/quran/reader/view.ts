import { persisted } from '@/data/store/persisted';
import { readFields } from '@/domain/core/fields';

/** How this phone shows the Quran. `size` multiplies the usual size of the text. */
export const useView = persisted('jamaa.reader', (saved) =>
  readFields({ arabicOnly: false as boolean, size: 1 }, saved),
);

// Styles and not classes, since every class is in the page that a visitor downloads. An em is the chosen size.
export const ARABIC = { fontSize: 'clamp(1.625em, 1.3em + 1.4vw, 1.875em)' };
export const RUNNING = { ...ARABIC, lineHeight: 2.3, textAlign: 'justify', textAlignLast: 'center' } as const;
export const TRANSLATION = { fontSize: 'max(1rem, 0.5em + 0.5rem)' };
/** Clear of the reader's bar, when scrolled to. */
export const UNDER_BAR = { scrollMarginTop: 28 };
