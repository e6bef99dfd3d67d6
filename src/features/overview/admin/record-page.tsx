import { ScrollText } from 'lucide-react';
import { useList } from '@/data/remote/admin/use-list';
import { AUDIT_TOPICS, type AuditRecord } from '@/domain/core/audit';
import { useMomentFormat } from '@/features/core/clock';
import { AdminList } from '@/ui/admin/admin-list';
import { useListAddress } from '@/ui/device/use-list-address';
import { Page } from '@/ui/layout/page';

export default function RecordPage() {
  const moment = useMomentFormat();
  const { page, filters } = useListAddress<'q' | 'topic'>();
  const list = useList<AuditRecord>({
    collection: 'audit',
    sort: '-created,-@rowid',
    pageSize: 15,
    searchIn: ['what', 'by'],
    search: filters.q,
    where: { topic: filters.topic },
    page,
  });
  return (
    <Page
      title="Who did what"
      lead="Admins can read this, and nobody can change it."
      back={{ to: '/admin', label: 'Admin' }}
      width="medium"
    >
      <AdminList
        label="Record"
        remote={list}
        failed="Failed to fetch the record"
        empty={{ icon: ScrollText, title: 'Nothing is recorded here.' }}
        search={{ label: 'Search' }}
        show={{ name: 'topic', options: { '': 'Everything', ...AUDIT_TOPICS } }}
      >
        {({ what, by, created }) => (
          <div className="px-4 py-3">
            <p className="font-medium">{what}</p>
            <p className="text-sm text-muted">
              {moment(created)} · <bdi>{by}</bdi>
            </p>
          </div>
        )}
      </AdminList>
    </Page>
  );
}
