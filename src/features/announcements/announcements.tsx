import { Megaphone } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { useRecords } from '@/data/store/use-records';
import { formatDay } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';
import type { RecordOf } from '@/domain/core/kinds';
import { CircleBadge } from '@/features/core/circle-badge';
import { useToday } from '@/features/core/clock';
import { useForWhomFilter } from '@/features/core/for-whom';
import { LinkedText } from '@/features/core/linked-text';
import { isAnswered, type News } from '@/features/core/news';
import { classes } from '@/ui/classes';
import { Choices } from '@/ui/controls/choices';
import { Badge } from '@/ui/feedback/badge';
import { Section } from '@/ui/layout/section';

const useRead = persisted(`${MEMBER_PREFIX}announcementsRead`, (saved) =>
  readFields({ versions: [] as string[] }, saved),
);

/** An edited announcement is unread again. */
const versionOf = ({ id, updated }: RecordOf<'announcements'>): string => `${id} ${updated}`;

function Announcement({ item, today }: { item: RecordOf<'announcements'>; today: string }) {
  // The mark stays for the visit in which it is first seen.
  const version = versionOf(item);
  const [unread] = useState(() => !useRead.getState().versions.includes(version));
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!unread || !card.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        useRead.setState(({ versions }) => ({ versions: [...versions.slice(-99), version] }));
        observer.disconnect();
      },
      // It does not count as read while the tab bar still covers most of it.
      { rootMargin: '0px 0px -140px' },
    );
    observer.observe(card.current);
    return () => observer.disconnect();
  }, [unread, version]);
  return (
    <li
      ref={card}
      id={`announcement-${item.id}`}
      tabIndex={-1}
      className={classes('card p-4', unread && 'border-gilt')}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h3 dir="auto" className="min-w-0 font-bold">
          {item.title}
        </h3>
        {unread && <Badge tone="gold">New</Badge>}
        <CircleBadge circle={item.circle} />
        {item.sample && <Badge>Sample</Badge>}
      </div>
      <p dir="auto" className="mt-1 whitespace-pre-line">
        <LinkedText text={item.text} />
      </p>
      <p className="mt-2 text-sm text-muted">
        {!item.circle && `${item.forWhom} · `}Until {formatDay(item.until, today)}
      </p>
    </li>
  );
}

function useAnnouncements() {
  const today = useToday();
  const { except, choices } = useForWhomFilter();
  const stored = useRecords('announcements', { from: today });
  const current = stored.value?.items ?? [];
  const shown = current
    .filter(({ forWhom }) => forWhom !== except?.[1])
    .sort((a, b) => Number(a.created < b.created) - Number(a.created > b.created));
  return { today, choices, stored, current, shown };
}

export function useUnreadAnnouncements(): News[] | undefined {
  const { stored, shown } = useAnnouncements();
  const { versions } = useRead();
  if (!isAnswered(stored)) return undefined;
  return shown
    .filter((item) => !versions.includes(versionOf(item)))
    .map(({ id, title }) => ({
      icon: Megaphone,
      label: title,
      detail: 'New announcement',
      opens: `announcement-${id}`,
    }));
}

export function Announcements() {
  const { today, choices, current, shown } = useAnnouncements();
  if (current.length === 0) return null;
  const worthFiltering = current.some(({ forWhom }) => forWhom !== 'Everyone');
  return (
    <Section title="Announcements">
      {worthFiltering && <Choices {...choices} className="mb-3" />}
      <ul className="grid grid-cols-1 gap-3 lg:grid-cols-[repeat(auto-fit,minmax(20rem,1fr))]">
        {shown.map((item) => (
          <Announcement key={item.id + item.updated} item={item} today={today} />
        ))}
      </ul>
    </Section>
  );
}
