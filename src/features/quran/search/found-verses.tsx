import { Link } from '@tanstack/react-router';
import { type ReactNode, useDeferredValue } from 'react';
import { create } from 'zustand';
import { counted } from '@/domain/core/counted';
import { verseAddress } from '@/domain/quran/addresses';
import type { FoundVerses as Found } from '@/domain/quran/search/find-verses';
import { Button } from '@/ui/controls/button';
import { keepPauseMarks } from '@/ui/media/quote';
import { TranslationCredit } from '../translations/translation-credit';

const A_PAGE = 20;

/** Outside the component, so that Back from a verse finds the list as long as it was. */
const useShown = create(() => ({ of: '', count: A_PAGE }));

function marked(parts: string[], shape = ''): ReactNode[] {
  return parts.map((part, index) =>
    index % 2 === 0 ? (
      keepPauseMarks(part)
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never reorder
      <mark key={index} className={`bg-gilt-tint text-gilt ${shape}`}>
        {keepPauseMarks(part)}
      </mark>
    ),
  );
}

interface Props extends Found {
  typed: string;
  isTyping: boolean;
  /** Follows the count, such as "so far". */
  caveat: string;
}

export function FoundVerses({ typed, isTyping, caveat, verses, field, mark }: Props) {
  const count = useShown(({ of, count }) => (of === typed ? count : A_PAGE));
  // A screenful comes with the key, and the rest at a pause: laying them out would hold up the next key.
  const settled = useDeferredValue(isTyping ? '' : typed, useShown.getState().of) === typed;
  return (
    <section>
      <h2 className="eyebrow mb-2 text-gilt">
        {counted(verses.length, 'verse')} {caveat}
      </h2>
      <ol aria-label="Verses found" className="card divide-y divide-line overflow-hidden">
        {verses.slice(0, settled ? count : field === 'arabic' ? 2 : 4).map((verse) => (
          <li key={verse.number}>
            <Link
              {...verseAddress(verse.number, { look: true })}
              className="block px-4 py-3 -outline-offset-2 hover:bg-sunken"
              onClick={() => useShown.setState({ of: typed, count })}
            >
              <span className="text-sm font-bold text-primary tabular-nums">
                {verse.surahEnglishName} {verse.surah}:{verse.numberInSurah}
              </span>
              {field === 'arabic' && (
                <p lang="ar" dir="rtl" className="font-arabic text-2xl leading-[2.2]">
                  {marked(mark(verse.arabic), 'rounded-xl')}
                </p>
              )}
              <p lang={verse.languageCode} dir={verse.direction} className="mt-1 leading-relaxed">
                {field === 'arabic' ? verse.translation : marked(mark(verse.translation))}
              </p>
            </Link>
          </li>
        ))}
      </ol>
      {verses.length > count && (
        <Button
          look="secondary"
          className="mt-3 w-full"
          onClick={() => useShown.setState({ of: typed, count: count + A_PAGE })}
        >
          More verses
        </Button>
      )}
      <TranslationCredit className="mt-3 text-center" />
    </section>
  );
}
