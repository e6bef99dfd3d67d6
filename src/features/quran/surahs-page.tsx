import { Link } from '@tanstack/react-router';
import { Bookmark, CloudOff, SearchX, Shuffle } from 'lucide-react';
import { findSurahs } from '@/domain/quran/find-surahs';
import { SURAH_LENGTHS } from '@/domain/quran/verse-numbers';
import type { Surah } from '@/domain/quran/verses';
import { useLoaded } from '@/features/core/use-loaded';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { RowLink, Rows } from '@/ui/layout/rows';
import { Arabic } from '@/ui/media/quote';
import { useBookmark } from './bookmark';
import { SaveQuran } from './save-quran';
import { loadIndex } from './verse-files';

function SurahLink({ number, englishName, name, meaning, verse }: Surah & { verse?: number }) {
  return (
    <li>
      <Link
        to="/read/$surah"
        params={{ surah: String(number) }}
        search={{ verse: verse?.toString() }}
        className="card flex h-full items-center gap-3 px-3 py-2 transition hover:border-primary"
      >
        <span className="grid min-h-10 min-w-10 shrink-0 place-items-center rounded-xl bg-gilt-tint text-sm font-bold text-gilt tabular-nums">
          {number}
        </span>
        <span className="min-w-0 flex-1">
          <span className="block font-semibold">{englishName}</span>
          <span className="block text-sm text-muted">
            {meaning} · {verse ? `verse ${verse}` : `${SURAH_LENGTHS[number - 1]} verses`}
          </span>
        </span>
        <Arabic text={name} className="shrink-0 text-xl" />
      </Link>
    </li>
  );
}

export default function SurahsPage() {
  const { filters, setFilter } = useListAddress<'q'>();
  const { value: index, failed } = useLoaded('index', loadIndex);
  const { surah, verse } = useBookmark();
  const stoppedIn = index?.surahs[surah - 1];
  const found = index && findSurahs(index.surahs, filters.q ?? '');
  return (
    <Page title="Quran">
      <div className="mb-5 grid grid-cols-1 items-end gap-4 lg:grid-cols-2">
        <Rows>
          {stoppedIn && (
            <RowLink
              to="/read/$surah"
              params={{ surah: String(surah) }}
              search={{ verse: String(verse) }}
              icon={Bookmark}
              label="Continue reading"
              detail={`${stoppedIn.englishName} ${surah}:${verse}`}
            />
          )}
          <RowLink to="/verse" icon={Shuffle} label="A verse and a hadith" detail="Drawn at random" />
          <SaveQuran />
        </Rows>
        <SearchField
          label="Find a surah"
          placeholder="Name, number, or 2:255"
          value={filters.q}
          onSearch={(text) => setFilter('q', text)}
        />
      </div>
      {!found && (failed ? <Empty icon={CloudOff} title="The list of surahs needs a connection" /> : <Loading />)}
      {found?.length === 0 && <Empty icon={SearchX} title="No surah matches that" />}
      <ul aria-label="Surahs" className="grid grid-cols-1 gap-2 md:grid-cols-2 xl:grid-cols-3">
        {found?.map((item) => (
          <SurahLink key={item.number} {...item} />
        ))}
      </ul>
    </Page>
  );
}
