import { Copy, Megaphone, Pencil, Plus } from 'lucide-react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { useList } from '@/data/remote/admin/use-list';
import { forWhatsApp } from '@/domain/announcements/announcement';
import { formatDay } from '@/domain/core/calendar';
import type { RecordOf } from '@/domain/core/kinds';
import { useToday } from '@/features/core/clock';
import { AdminList, AdminRow } from '@/ui/admin/admin-list';
import { DeleteButton } from '@/ui/admin/delete-button';
import { Button, ButtonLink } from '@/ui/controls/button';
import { copyText } from '@/ui/device/copy-text';
import { useListAddress } from '@/ui/device/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { Page } from '@/ui/layout/page';

function AnnouncementRow({ item }: { item: RecordOf<'announcements'> }) {
  const { id, title, until } = item;
  const today = useToday();
  const actions = (
    <>
      <Button
        look="quiet"
        icon={Copy}
        onClick={() => copyText(forWhatsApp(item, location.origin), 'Copied for WhatsApp')}
      >
        Copy for WhatsApp
      </Button>
      <ButtonLink to="/admin/announcements/$id" params={{ id }} look="quiet" icon={Pencil} aria-label={`Edit ${title}`}>
        Edit
      </ButtonLink>
      <DeleteButton
        what="announcement"
        name={title}
        done="Announcement deleted"
        failed="Failed to delete the announcement"
        onDelete={() => deleteRecord('announcements', id)}
      />
    </>
  );
  const badge = until < today ? <Badge>Ended</Badge> : <Badge tone="good">Until {formatDay(until, today)}</Badge>;
  return (
    <AdminRow title={title} badges={badge} actions={actions}>
      {item.forWhom} · <bdi>{item.text}</bdi>
    </AdminRow>
  );
}

export default function AnnouncementsPage() {
  const { page } = useListAddress();
  const list = useList<RecordOf<'announcements'>>({
    collection: 'announcements',
    sort: '-created',
    pageSize: 10,
    page,
  });
  const add = (
    <ButtonLink to="/admin/announcements/$id" params={{ id: 'new' }} icon={Plus}>
      New
    </ButtonLink>
  );
  return (
    <Page title="Announcements" back={{ to: '/admin', label: 'Admin' }} action={add}>
      <AdminList
        label="Announcements"
        remote={list}
        failed="Failed to fetch announcements"
        empty={{ icon: Megaphone, title: 'No announcements yet.' }}
      >
        {(item) => <AnnouncementRow item={item} />}
      </AdminList>
    </Page>
  );
}
