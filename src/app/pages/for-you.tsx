import { CalendarRange, Compass, Download, Shuffle } from 'lucide-react';
import { useAdhkarDue } from '@/features/adhkar/use-adhkar-due';
import { useUnreadAnnouncements } from '@/features/announcements/announcements';
import { useNoticeNews } from '@/features/circles/notices';
import type { News } from '@/features/core/news';
import { useDoorDuties } from '@/features/door/use-door-duties';
import { useEventNews } from '@/features/events/news';
import { ForYouCard } from '@/features/home/for-you-card';
import { ForYouRows } from '@/features/home/for-you-rows';
import { useReplyNews } from '@/features/messages/new-replies';
import { useMoonNews } from '@/features/prayer/moon-notice';
import { useInstall } from '../pwa/install';

/** Enough to fill the card on a day with nothing else. */
const ALWAYS: News[] = [
  { icon: Compass, label: 'Qibla', detail: 'Which way to face', opens: { to: '/prayer-times/qibla' } },
  { icon: Shuffle, label: 'Verse and hadith', detail: 'One of each, to reflect on', opens: { to: '/verse' } },
  { icon: CalendarRange, label: 'Month’s timetable', detail: 'To keep or share', opens: { to: '/prayer-times/month' } },
];

function useInstallInvitation(): News[] {
  const { invite, start } = useInstall();
  return invite
    ? [{ icon: Download, label: 'Install the app', detail: 'Opens from your home screen', opens: start }]
    : [];
}

/** What is new for this member, the most pressing first. */
export function ForYou() {
  const events = useEventNews();
  const news = [
    useDoorDuties(),
    events.tickets,
    useMoonNews(),
    useNoticeNews(),
    useReplyNews(),
    useUnreadAnnouncements(),
  ];
  const everyday = [...useInstallInvitation(), ...useAdhkarDue(), ...events.next, ...ALWAYS];
  if (news.includes(undefined)) return <ForYouCard />;
  return <ForYouRows news={news.flatMap((rows) => rows ?? [])} everyday={everyday} />;
}
