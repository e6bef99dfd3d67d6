// The lists at /read: surahs, juz and the member's bookmarks.
import { Link, type LinkProps } from '@tanstack/react-router';
import { Bookmark, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { juzAddress, verseAddress } from '@/domain/quran/addresses';
import { JUZ_COUNT, juzOf, juzStart } from '@/domain/quran/juz';
import { pageOf } from '@/domain/quran/pages';
import { namedVerse, SURAH_LENGTHS } from '@/domain/quran/verse-numbers';
import type { Surah } from '@/domain/quran/verses';
import { IconButton } from '@/ui/controls/button';
import { Empty, Pending } from '@/ui/feedback/states';
import { Arabic } from '@/ui/media/quote';
import { useBookmarks } from './reading/bookmarks';

const GRID = 'grid grid-cols-1 gap-2 md:grid-cols-2 xl:grid-cols-3';

interface EntryProps {
  address: Pick<LinkProps, 'to' | 'params' | 'search'>;
  badge: ReactNode;
  title: string;
  detail: string;
  arabic?: string;
  children?: ReactNode;
}

export function Entry({ address, badge, title, detail, arabic, children }: EntryProps) {
  return (
    <li className="card flex items-center transition hover:border-primary">
      <Link {...address} className="flex min-h-15 min-w-0 flex-1 items-center gap-3 rounded-2xl px-3 py-2">
        <span className="grid min-h-10 min-w-10 shrink-0 place-items-center rounded-xl bg-gilt-tint text-sm font-bold text-gilt tabular-nums">
          {badge}
        </span>
        <span className="min-w-0 flex-1">
          <span className="block font-semibold">{title}</span>
          <span className="block text-sm text-muted">{detail}</span>
        </span>
        {arabic && <Arabic text={arabic} className="shrink-0 text-xl" />}
      </Link>
      {children}
    </li>
  );
}

export function SurahList({ surahs }: { surahs: Surah[] }) {
  return (
    <ul aria-label="Surahs" className={GRID}>
      {surahs.map(({ number, englishName, name, meaning }) => (
        <Entry
          key={number}
          address={{ to: '/read/$surah', params: { surah: String(number) } }}
          badge={number}
          title={englishName}
          detail={`${meaning} · ${SURAH_LENGTHS[number - 1]} verses`}
          arabic={name}
        />
      ))}
    </ul>
  );
}

export function JuzList({ surahs }: { surahs: Surah[] }) {
  return (
    <ul aria-label="Juz" className={GRID}>
      {Array.from({ length: JUZ_COUNT }, (_, index) => index + 1).map((juz) => (
        <Entry
          key={juz}
          address={juzAddress(juz)}
          badge={juz}
          title={`Juz ${juz}`}
          detail={`From ${namedVerse(juzStart(juz) ?? 1, surahs)}`}
        />
      ))}
    </ul>
  );
}

export function BookmarkList({ surahs }: { surahs: Surah[] }) {
  const { verses, pending, toggle } = useBookmarks();
  if (verses.length === 0) {
    return (
      <Pending why={pending}>
        <Empty icon={Bookmark} title="No bookmarks yet">
          Open a verse’s menu as you read to bookmark it. No officer sees your bookmarks.
        </Empty>
      </Pending>
    );
  }
  return (
    <ul aria-label="Bookmarks" className={GRID}>
      {verses.map((verse) => (
        <Entry
          key={verse}
          address={verseAddress(verse, { look: true })}
          badge={<Bookmark fill="currentColor" className="size-4.5" />}
          title={namedVerse(verse, surahs)}
          detail={`Juz ${juzOf(verse)} · Page ${pageOf(verse)}`}
        >
          <IconButton
            icon={X}
            label={`Remove ${namedVerse(verse, surahs)}`}
            className="mr-1"
            onClick={() => toggle(verse)}
          />
        </Entry>
      ))}
    </ul>
  );
}
