import { MoonStar } from 'lucide-react';
import { useMember } from '@/data/session/session';
import { can } from '@/domain/core/permissions';
import { moonNoticeOn } from '@/domain/prayer/hijri-occasions';
import type { News } from '@/features/core/news';
import { ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { useLocalToday, useTimetable } from './use-timetable';

export function useMoonNews(): News[] {
  const notice = moonNoticeOn(useLocalToday(), useTimetable().settings);
  return notice ? [{ icon: MoonStar, label: notice.title, detail: 'News of the moon', opens: 'moon' }] : [];
}

export function MoonNotice() {
  const notice = moonNoticeOn(useLocalToday(), useTimetable().settings);
  const member = useMember();
  if (!notice) return null;
  const action = notice.isAwaited && can(member, 'prayer.manage') && (
    <ButtonLink to="/admin/moon">Announce the moon</ButtonLink>
  );
  return (
    <div id="moon" tabIndex={-1}>
      <Notice tone="warning" icon={MoonStar} title={notice.title} action={action}>
        {notice.body}
      </Notice>
    </div>
  );
}
