import type { Day } from '../core/calendar';
import { usualVerse, verseOfTheDay } from '../quran/daily-verse';
import { type Verse, verseSource } from '../quran/verses';
import type { WallAppeal, WallContent } from './content';
import { AFTER_PAUSE_MARK, AFTER_SENTENCE, inParts, widthOf } from './parts';

export const SLIDE_LASTS = 15_000;

/** The letters that fill a slide. */
const MOST = { arabic: 100, english: 190, notice: 170 };

/** `part` is like `2 of 3`, and empty for a text that is shown whole. */
export type Slide = { label: string; part: string } & (
  | { kind: 'ayah'; arabic: string; english: string; source: string }
  | { kind: 'notice'; title: string; text: string }
  | { kind: 'appeal'; appeal: WallAppeal }
  | { kind: 'join' }
);

const partOf = (index: number, { length }: unknown[]): string => (length > 1 ? `${index + 1} of ${length}` : '');

/** A short verse stands with its translation. A longer one comes first, and then its translation. */
export function ayahSlides(verse: Verse): Slide[] {
  const { arabic, translation } = verse;
  const fitsOne = widthOf(arabic) / MOST.arabic + widthOf(translation) / MOST.english <= 1;
  const parts = fitsOne
    ? [{ arabic, english: translation }]
    : [
        ...inParts(arabic, MOST.arabic, AFTER_PAUSE_MARK).map((part) => ({ arabic: part, english: '' })),
        ...inParts(translation, MOST.english, AFTER_SENTENCE).map((part) => ({ arabic: '', english: part })),
      ];
  const source = verseSource(verse);
  return parts.map((texts, index) => ({
    kind: 'ayah',
    label: 'Ayah of the day',
    part: partOf(index, parts),
    source,
    ...texts,
  }));
}

function noticeSlides(label: string, title: string, text: string): Slide[] {
  // The title is on every part, unless it would leave the text no room.
  const standsAlone = title.length > MOST.notice / 3;
  const texts = inParts(text, MOST.notice - (standsAlone ? 0 : title.length), AFTER_SENTENCE);
  const parts = standsAlone
    ? [{ title, text: '' }, ...texts.map((part) => ({ title: '', text: part }))]
    : texts.map((part) => ({ title, text: part }));
  return parts.map((words, index) => ({ kind: 'notice', label, part: partOf(index, parts), ...words }));
}

/** A verse of the admins' list that the wall could not fetch gives way to the usual one, as on a phone. */
function verseOn(day: Day, list: string, verses: Verse[]): Verse | undefined {
  const held = (wanted: number) => verses.find(({ number }) => number === wanted);
  return held(verseOfTheDay(day, list)) ?? held(usualVerse(day));
}

/** All that takes a turn on a day, in order. */
export function slidesOn(day: Day, { settings, notices, appeals }: WallContent, verses: Verse[]): Slide[] {
  const verse = verseOn(day, settings.dailyVerses, verses);
  return [
    ...(verse ? ayahSlides(verse) : []),
    ...notices
      .filter(({ until }) => until >= day)
      .flatMap(({ title, text, forWhom }) =>
        noticeSlides(forWhom === 'Everyone' ? 'Notice' : `For ${forWhom.toLowerCase()}`, title, text),
      ),
    ...appeals
      .filter(({ endsOn }) => endsOn >= day)
      .flatMap((appeal): Slide[] => [
        ...(appeal.about ? noticeSlides('Appeal', appeal.name, appeal.about) : []),
        { kind: 'appeal', label: 'Appeal', part: '', appeal },
      ]),
    { kind: 'join', label: 'Join us', part: '' },
  ];
}
