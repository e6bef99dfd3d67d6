import { ScrollText } from 'lucide-react';
import { AUDIT_TOPICS, type AuditRecord } from '@/domain/core/audit';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { useMomentFormat } from '@/features/core/clock';

const TOPICS = [
  { value: '', label: 'Everything' },
  ...Object.entries(AUDIT_TOPICS).map(([topic, label]) => ({ value: topic, label, where: { topic } })),
];

export default function RecordPage() {
  const moment = useMomentFormat();
  return (
    <AdminList<AuditRecord>
      title="Who did what"
      lead="Admins can read this, and nobody can change it."
      width="medium"
      collection="audit"
      query={{ sort: '-created,-@rowid', pageSize: 15 }}
      plural="record"
      icon={ScrollText}
      words={{ empty: 'Nothing is recorded here.', failed: 'Failed to fetch the record' }}
      search={{ placeholder: 'Who, or what' }}
      filter={{ name: 'topic', options: TOPICS }}
      card={({ what, by, created }) => (
        <div className="px-4 py-3">
          <p className="font-medium">{what}</p>
          <p className="text-sm text-muted">
            {moment(created)} · <bdi>{by}</bdi>
          </p>
        </div>
      )}
    />
  );
}
