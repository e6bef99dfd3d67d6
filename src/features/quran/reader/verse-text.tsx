import { Bookmark, Ellipsis } from 'lucide-react';
import { memo } from 'react';
import { isSajdah } from '@/domain/quran/juz';
import { endSign } from '@/domain/quran/signs';
import type { Verse } from '@/domain/quran/verses';
import { classes } from '@/ui/classes';
import { IconButton } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { Arabic, keepPauseMarks } from '@/ui/media/quote';
import { VerseTranslation } from '../translations/verse-translation';
import { ARABIC, TRANSLATION, UNDER_BAR } from './view';

interface Props {
  verse: Verse;
  marked: boolean;
  bookmarked: boolean;
  onChoose(verse: Verse): void;
}

export const VerseRow = memo(({ verse, marked, bookmarked, onChoose }: Props) => {
  const reference = `${verse.surah}:${verse.numberInSurah}`;
  return (
    <li
      data-verse={verse.number}
      aria-current={marked || undefined}
      style={UNDER_BAR}
      className={classes('border-b border-line px-4 pt-1 pb-5 sm:px-8', marked && 'bg-tint')}
    >
      <div className="flex items-center gap-2 text-sm font-bold text-gilt tabular-nums">
        {reference}
        {bookmarked && <Bookmark role="img" aria-label="Bookmarked" fill="currentColor" className="size-4" />}
        {isSajdah(verse.number) && <Badge tone="gold">Sajdah</Badge>}
        <IconButton
          icon={Ellipsis}
          label={`Verse ${reference}`}
          className="-mr-2.5 ml-auto"
          onClick={() => onChoose(verse)}
        />
      </div>
      <div style={ARABIC}>
        <Arabic text={verse.arabic} className="mb-3" />
      </div>
      <div style={TRANSLATION}>
        <VerseTranslation verse={verse} />
      </div>
    </li>
  );
});

/** A verse within running text. A tap anywhere on it does what its number does. */
export const RunningVerse = memo(({ verse, marked, bookmarked, onChoose }: Props) => {
  // The number stays on the line of the last word, and of any sign that follows that.
  const split = verse.arabic.search(/\S+( [\u06d6-\u06e9])*$/);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the button's clicks come here too
    <span
      data-verse={verse.number}
      aria-current={marked || undefined}
      style={UNDER_BAR}
      className={classes('cursor-pointer', marked && 'text-primary')}
      onClick={() => getSelection()?.isCollapsed !== false && onChoose(verse)}
    >
      {keepPauseMarks(verse.arabic.slice(0, split))}
      <span className="whitespace-nowrap">
        {verse.arabic.slice(split)}{' '}
        <button
          type="button"
          lang="en"
          aria-label={`Verse ${verse.surah}:${verse.numberInSurah}${bookmarked ? ', bookmarked' : ''}`}
          className={classes('rounded-full leading-tight text-gilt print:inline', bookmarked && 'bg-gilt-tint')}
        >
          {endSign(verse.numberInSurah)}
        </button>
      </span>{' '}
      {isSajdah(verse.number) && (
        <span lang="en" style={{ fontFamily: 'var(--font-sans)', verticalAlign: 'middle' }}>
          <Badge tone="gold">Sajdah</Badge>{' '}
        </span>
      )}
    </span>
  );
});
