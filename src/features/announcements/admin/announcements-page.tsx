import { linkOptions } from '@tanstack/react-router';
import { Copy, Megaphone } from 'lucide-react';
import { forWhatsApp } from '@/domain/announcements/announcement';
import { formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { CircleBadge } from '@/features/core/circle-badge';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { copyText } from '@/ui/device/copy-text';
import { Badge } from '@/ui/feedback/badge';

type Announcement = RecordOf<'announcements'>;

function CopyButton({ item }: { item: Announcement }) {
  return (
    <Button
      look="quiet"
      icon={Copy}
      onClick={() => copyText(forWhatsApp(item, location.origin), 'Copied for WhatsApp')}
    >
      Copy for WhatsApp
    </Button>
  );
}

export default function AnnouncementsPage() {
  const today = useToday();
  return (
    <AdminList<Announcement>
      title="Announcements"
      collection="announcements"
      singular="announcement"
      plural="announcements"
      icon={Megaphone}
      whenEmpty="Tap New to put a short notice on every member’s Home."
      words={{ empty: 'No announcements yet.' }}
      add={{ link: linkOptions({ to: '/admin/announcements/$id', params: { id: 'new' } }) }}
      row={(item) => ({
        title: item.title,
        badges: (
          <>
            {item.until < today ? (
              <Badge>Ended</Badge>
            ) : (
              <Badge tone="good">Until {formatDay(item.until, today)}</Badge>
            )}
            {item.onWall && item.until >= today && <Badge>On the wall</Badge>}
            <CircleBadge circle={item.circle} />
          </>
        ),
        detail: (
          <>
            {!item.circle && `${item.forWhom} · `}
            <bdi>{item.text}</bdi>
          </>
        ),
        actions: !item.circle && <CopyButton item={item} />,
        edit: linkOptions({ to: '/admin/announcements/$id', params: { id: item.id } }),
        deletable: { warning: 'Phones that were already notified of it are not told.' },
      })}
    />
  );
}
