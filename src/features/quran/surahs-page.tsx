import { BookOpen, CalendarCheck, CloudOff, Shuffle } from 'lucide-react';
import { useState } from 'react';
import { juzAddress, verseAddress } from '@/domain/quran/addresses';
import { juzOf } from '@/domain/quran/juz';
import { namedVerse } from '@/domain/quran/verse-numbers';
import { useLoaded } from '@/features/core/use-loaded';
import { Choices } from '@/ui/controls/choices';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { BookmarkList, JuzList, SurahList } from './contents';
import { useReading } from './reading/own-reading';
import { PlanCard } from './reading/plan-card';
import { PlanForm } from './reading/plan-form';
import { SaveQuran } from './save-quran';
import { QuranSearch } from './search/quran-search';
import { loadedIndex, loadIndex } from './verse-files';

const LISTS = [
  { value: '', label: 'Surahs', List: SurahList },
  { value: 'juz', label: 'Juz', List: JuzList },
  { value: 'bookmarks', label: 'Bookmarks', List: BookmarkList },
] as const;

export default function SurahsPage() {
  const { filters, setFilter } = useListAddress<'list'>();
  const { value: index = loadedIndex(), failed } = useLoaded('index', loadIndex);
  const { place, byJuz, finishBy } = useReading();
  const [isPlanning, setPlanning] = useState(false);
  const { value, List } = LISTS.find((list) => list.value === filters.list) ?? LISTS[0];
  return (
    <Page title="Quran">
      <QuranSearch surahs={index?.surahs}>
        <div className="mb-5 grid grid-cols-1 gap-3 lg:grid-cols-2">
          {finishBy && <PlanCard onChange={() => setPlanning(true)} />}
          <Rows>
            {place > 0 && (
              <RowLink
                {...(byJuz ? juzAddress(juzOf(place), place) : verseAddress(place))}
                icon={BookOpen}
                label="Continue reading"
                detail={namedVerse(place, index?.surahs)}
              />
            )}
            {!finishBy && (
              <RowButton icon={CalendarCheck} label="Set a day to finish by" onClick={() => setPlanning(true)} />
            )}
            <RowLink to="/verse" icon={Shuffle} label="Verse and hadith" />
            <SaveQuran />
          </Rows>
        </div>
        <Choices
          label="List"
          hideLabel
          options={LISTS}
          value={value}
          className="mb-3"
          onChange={(list) => setFilter('list', list)}
        />
        {index ? (
          <List surahs={index.surahs} />
        ) : failed ? (
          <Empty icon={CloudOff} title="The list of surahs needs a connection" />
        ) : (
          <Loading />
        )}
      </QuranSearch>
      {isPlanning && <PlanForm onClose={() => setPlanning(false)} />}
    </Page>
  );
}
