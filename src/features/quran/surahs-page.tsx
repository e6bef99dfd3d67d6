import { Link } from '@tanstack/react-router';
import { Bookmark, CloudOff, SearchX, Shuffle } from 'lucide-react';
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

/** Spellings differ: Yasin and Ya-Seen, Baqarah and Al-Baqara. */
const loosely = (text: string): string =>
  text
    .toLowerCase()
    .replace(/^\s*sura[ht]?\s+/, '')
    .replace(/[\s'’-]/g, '')
    .replace(/aw/g, 'au')
    .replace(/dh/g, 'd')
    .replace(/ee/g, 'i')
    .replace(/oo/g, 'u')
    .replace(/([a-z])\1/g, '$1')
    .replace(/h$/, '');

function SurahLink({ surah: { number, englishName, name, meaning } }: { surah: Surah }) {
  return (
    <li>
      <Link
        to="/read/$surah"
        params={{ surah: String(number) }}
        className="card flex h-full items-center gap-3 px-3 py-2 transition hover:border-primary"
      >
        <span className="grid min-h-10 min-w-10 shrink-0 place-items-center rounded-xl bg-gilt-tint text-sm font-bold text-gilt tabular-nums">
          {number}
        </span>
        <span className="min-w-0 flex-1">
          <span className="block font-semibold">{englishName}</span>
          <span className="block text-sm text-muted">
            {meaning} · {SURAH_LENGTHS[number - 1]} verses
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
  const wanted = loosely(filters.q ?? '');
  const found = index?.surahs.filter(({ number, englishName, name, meaning }) =>
    [String(number), englishName, name, meaning].some((text) => loosely(text).includes(wanted)),
  );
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
        <SearchField label="Find a surah" value={filters.q} onSearch={(text) => setFilter('q', text)} />
      </div>
      {!found && (failed ? <Empty icon={CloudOff} title="The list of surahs needs a connection" /> : <Loading />)}
      {found?.length === 0 && <Empty icon={SearchX} title="No surah matches that" />}
      <ul aria-label="Surahs" className="grid grid-cols-1 gap-2 md:grid-cols-2 xl:grid-cols-3">
        {found?.map((item) => (
          <SurahLink key={item.number} surah={item} />
        ))}
      </ul>
    </Page>
  );
}
