import { type ReactNode, useMemo, useState } from 'react';
import { placeFinder } from '@/domain/quran/search/find-places';
import { LONGEST_SEARCH } from '@/domain/quran/search/find-verses';
import type { Surah } from '@/domain/quran/verses';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Results } from './results';
import { useSearchable } from './use-searchable';

/** The search box. While it holds anything, its results take the place of `children`. */
export function QuranSearch({ surahs, children }: { surahs: Surah[] | undefined; children: ReactNode }) {
  const { filters, setFilter } = useListAddress<'q'>();
  // The results follow each key. The address follows only a pause, since a navigation draws the whole app again.
  const [typing, setTyping] = useState<string>();
  if (typing === (filters.q ?? '')) setTyping(undefined);
  const typed = (typing ?? filters.q ?? '').trim();
  // From the opening of the screen, so that the text is ready before the first word is.
  const gathered = useSearchable();
  const findPlaces = useMemo(() => placeFinder(surahs ?? []), [surahs]);
  return (
    <>
      <SearchField
        label="Search the Quran"
        placeholder="A surah, a word, 2:255 or juz 30"
        className="mb-4 lg:max-w-md"
        maxLength={LONGEST_SEARCH}
        autoCorrect="off"
        spellCheck={false}
        value={filters.q}
        onType={setTyping}
        onSearch={(text) => setFilter('q', text)}
        // Puts the phone's keyboard away, which hides half of the results.
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      {typed && surahs ? (
        <Results typed={typed} isTyping={typing !== undefined} surahs={surahs} findPlaces={findPlaces} {...gathered} />
      ) : (
        children
      )}
    </>
  );
}
