import { SearchX } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { formatNumber } from '@/domain/core/checks';
import { counted } from '@/domain/core/counted';
import type { FoundPlaces } from '@/domain/quran/search/find-places';
import { findNearly, findVerses } from '@/domain/quran/search/find-verses';
import { type Surah, VERSE_COUNT } from '@/domain/quran/verses';
import { Button } from '@/ui/controls/button';
import { Empty, Loading } from '@/ui/feedback/states';
import { Rows } from '@/ui/layout/rows';
import { SaveQuran } from '../save-quran';
import { useChosenTranslation } from '../translations/chosen';
import { FoundVerses } from './found-verses';
import { PlaceEntry } from './place-entry';
import type { Gathered } from './use-searchable';

const FIRST_PLACES = 6;

interface Props extends Gathered {
  typed: string;
  /** There has been no pause since the last key. */
  isTyping: boolean;
  surahs: Surah[];
  findPlaces(typed: string): FoundPlaces;
}

export const Results = memo(({ typed, isTyping, surahs, findPlaces, entries, isComplete }: Props) => {
  const { language } = useChosenTranslation();
  const { places: close, guesses, problem } = useMemo(() => findPlaces(typed), [findPlaces, typed]);
  // A reference is no search for words, and nor is one letter.
  const asksForWords = /\p{L}.*\p{L}/u.test(typed) && !(/\p{N}/u.test(typed) && (close.length > 0 || problem));
  const exact = useMemo(() => (asksForWords ? findVerses(entries, typed) : undefined), [asksForWords, entries, typed]);
  const hasNothing = asksForWords && isComplete && !exact && close.length + guesses.length === 0;
  const near = useMemo(() => (hasNothing ? findNearly(entries, typed) : undefined), [hasNothing, entries, typed]);
  const found = exact ?? near;
  const [allPlacesOf, setAllPlacesOf] = useState('');
  const waiting = asksForWords && !isComplete;
  const places = close.length > 0 || found ? close : guesses;
  const shown = allPlacesOf === typed ? places : places.slice(0, FIRST_PLACES);
  const inArabic = found ? found.field === 'arabic' : /[\u0621-\u064a]/.test(typed);
  const searched = entries.filter(({ verse }) => inArabic || verse.translation).length;
  return (
    <div data-results-of={typed} aria-busy={waiting} className="grid max-w-3xl grid-cols-1 gap-4">
      <p role="status" className="sr-only">
        {!waiting && counted(places.length + (found?.verses.length ?? 0), 'result')}
      </p>
      {places.length > 0 && (
        <ul aria-label="Places" className="grid grid-cols-1 gap-2 md:grid-cols-2">
          {shown.map((place) => (
            <PlaceEntry key={`${place.kind} ${place.first}`} place={place} surahs={surahs} />
          ))}
        </ul>
      )}
      {shown.length < places.length && (
        <Button look="quiet" onClick={() => setAllPlacesOf(typed)}>
          Show all {places.length}
        </Button>
      )}
      {asksForWords && isComplete && searched < VERSE_COUNT && (
        <Rows>
          <p className="px-4 py-3 text-sm text-muted">
            Words were searched only in the {formatNumber(searched)} of 6,236 verses that are on this phone
            {!inArabic && ` in ${language}`}.
          </p>
          <SaveQuran />
        </Rows>
      )}
      {found && (
        <FoundVerses
          typed={typed}
          isTyping={isTyping}
          caveat={near ? 'with all but one of the words' : waiting ? 'so far' : ''}
          {...found}
        />
      )}
      {waiting && <Loading />}
      {!waiting && !found && places.length === 0 && (
        <Empty icon={SearchX} title={problem ?? 'Nothing found'}>
          Try a surah, a reference such as 2:255, a juz or a page, or words in {language} or Arabic.
        </Empty>
      )}
    </div>
  );
});
