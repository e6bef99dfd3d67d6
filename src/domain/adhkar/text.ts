export const CORRECTION = { english: '', reviewed: '' };
/** A dhikr or a hadith. A hadith has no `times`, and its `title` is its source. */
export const TEXT = { section: '', title: '', arabic: '', source: '', times: 0, ...CORRECTION };
export type Text = typeof TEXT;
export type ShippedText = Omit<Text, 'reviewed'> & { id: string };
