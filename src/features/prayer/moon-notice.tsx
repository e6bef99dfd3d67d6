import { MoonStar } from 'lucide-react';
import { useMember } from '@/data/session/session';
import { can } from '@/domain/core/permissions';
import { moonNoticeOn } from '@/domain/prayer/hijri-occasions';
import { ButtonLink } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { useLocalToday, useTimetable } from './use-timetable';

export function MoonNotice() {
  const notice = moonNoticeOn(useLocalToday(), useTimetable().settings);
  const member = useMember();
  if (!notice) return null;
  const action = notice.isAwaited && can(member, 'prayer.manage') && (
    <ButtonLink to="/admin/moon">Announce the moon</ButtonLink>
  );
  return (
    <Notice tone="warning" icon={MoonStar} title={notice.title} action={action}>
      {notice.body}
    </Notice>
  );
}
