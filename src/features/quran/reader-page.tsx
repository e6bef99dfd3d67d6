import { useNavigate, useParams, useSearch } from '@tanstack/react-router';
import { ChevronRight, CloudOff } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { followReader, VERSES_A_PAGE } from '@/domain/quran/reading';
import { SURAH_LENGTHS, verseNumber } from '@/domain/quran/verse-numbers';
import { SHIPPED_TRANSLATOR, type Verse } from '@/domain/quran/verses';
import { useLoaded } from '@/features/core/use-loaded';
import { classes } from '@/ui/classes';
import { ButtonLink } from '@/ui/controls/button';
import { Pager } from '@/ui/controls/pager';
import { NotFound } from '@/ui/feedback/not-found';
import { Notice } from '@/ui/feedback/notice';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Arabic } from '@/ui/media/quote';
import { useBookmark } from './bookmark';
import { loadIndex, loadVerse } from './verse-files';

/** In surah 1 the Bismillah is a verse, and surah 9 has none. */
const NO_OPENING = [1, 9];

/** A page can span two files of verses. If only one is on the phone while offline, its verses are shown. */
async function loadPage(
  surah: number,
  page: number,
): Promise<{ opening: string | undefined; verses: Verse[]; whole: boolean }> {
  const numbers = Array.from(
    { length: VERSES_A_PAGE },
    (_, index) => verseNumber(surah, (page - 1) * VERSES_A_PAGE + index + 1) ?? [],
  ).flat();
  const loaded = await Promise.allSettled(numbers.map((number) => loadVerse(number, 8000)));
  const verses = loaded.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const opening =
    page === 1 && !NO_OPENING.includes(surah) && verses[0]?.numberInSurah === 1
      ? (await loadVerse(1)).arabic
      : undefined;
  return { verses, opening, whole: verses.length === numbers.length };
}

interface VersesProps {
  verses: Verse[];
  surah: number;
  from: number;
  /** They came to see one verse in its context. */
  looking: boolean;
}

function Verses({ verses, surah, from, looking }: VersesProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const items = () => Array.from(list.current?.children ?? []) as HTMLLIElement[];
    // The first verse that has not gone under the header.
    const atTop = () => items().find((item) => item.getBoundingClientRect().bottom > 120)?.value;
    const entry = `${location.href} ${history.state?.key}`;
    const saved = useBookmark.getState();
    // A reload, or Back, returns to where they had read to, not to where they began.
    const returning = saved.surah === surah && saved.entry === entry;
    const target = returning ? saved.verse : from;
    let movesPlace: ((verse: number) => boolean) | undefined;
    function remember(): void {
      const verse = atTop();
      if (verse && movesPlace?.(verse)) useBookmark.setState({ surah, verse, entry });
    }
    // After the router has scrolled to the top.
    const frame = requestAnimationFrame(() => {
      items()
        .find((item, index) => index > 0 && item.value === target)
        ?.scrollIntoView();
      movesPlace = followReader(saved, { surah, verse: target }, looking && !returning);
    });
    addEventListener('scroll', remember, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('scroll', remember);
    };
  }, [surah, from, looking]);
  return (
    <ol ref={list} aria-label="Verses" className="card divide-y divide-line overflow-hidden">
      {verses.map(({ numberInSurah, arabic, translation }, index) => (
        <li
          key={numberInSurah}
          value={numberInSurah}
          aria-current={numberInSurah === from || undefined}
          className={classes('p-5 sm:px-8', index > 0 && numberInSurah === from && 'bg-tint')}
        >
          <Arabic text={arabic} className="text-[1.625rem] sm:text-3xl" />
          <p className="mt-2 leading-relaxed">
            <span className="mr-1.5 text-sm font-bold text-gilt tabular-nums">
              {surah}:{numberInSurah}
            </span>{' '}
            {translation}
          </p>
        </li>
      ))}
    </ol>
  );
}

export default function ReaderPage() {
  const navigate = useNavigate();
  const surah = Number(useParams({ from: '/members/read/$surah' }).surah);
  const { verse, look } = useSearch({ from: '/members/read/$surah' });
  const asked = Number(verse);
  const from = verseNumber(surah, asked) ? asked : 1;
  const [page, pages] = [Math.ceil(from / VERSES_A_PAGE), Math.ceil((SURAH_LENGTHS[surah - 1] ?? 0) / VERSES_A_PAGE)];
  const surahs = useLoaded('index', loadIndex).value?.surahs;
  const { value, failed } = useLoaded(
    `${surah} ${page}`,
    () => loadPage(surah, page),
    ({ whole }) => !whole,
  );
  const [own, next] = [surahs?.[surah - 1], surahs?.[surah]];
  const name = own && <Arabic text={own.name} className="text-3xl text-gilt" />;
  return (
    <Page
      title={own?.englishName ?? 'Quran'}
      lead={own?.meaning}
      back={{ to: '/read', label: 'All surahs' }}
      action={name}
      width="medium"
    >
      {pages === 0 && <NotFound title="There is no such surah">The Quran has 114.</NotFound>}
      {!value && (failed ? <Empty icon={CloudOff} title="This needs a connection" /> : <Loading />)}
      {value && pages > 0 && (
        <>
          {value.opening && <Arabic text={value.opening} className="mb-3 text-center text-2xl text-primary" />}
          {value.verses.length > 0 && (
            <Verses
              key={`${surah} ${page}`}
              verses={value.verses}
              surah={surah}
              from={from}
              looking={look !== undefined}
            />
          )}
          {value.verses.length > 0 && (
            <p className="mt-3 text-center text-sm text-muted">Translated by {SHIPPED_TRANSLATOR}</p>
          )}
          {!value.whole && (
            <Notice
              icon={CloudOff}
              title={value.verses.length > 0 ? 'The rest is not on this phone' : 'This part is not on this phone'}
              className="mt-3"
            >
              It opens when you are online. Save the whole Quran to read all of it offline.
            </Notice>
          )}
          {pages > 1 && (
            <Pager
              page={page}
              pages={pages}
              onPage={(to) => navigate({ to: '.', search: { verse: String((to - 1) * VERSES_A_PAGE + 1) } })}
            />
          )}
          {page === pages && next && (
            <ButtonLink
              to="/read/$surah"
              params={{ surah: String(next.number) }}
              icon={ChevronRight}
              className="mt-4 w-full flex-row-reverse"
            >
              Next surah: {next.englishName}
            </ButtonLink>
          )}
        </>
      )}
    </Page>
  );
}
