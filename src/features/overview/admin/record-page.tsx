import { Link } from '@tanstack/react-router';
import { ScrollText } from 'lucide-react';
import { useMember } from '@/data/session/session';
import type { AuditRecord } from '@/domain/core/audit';
import { COLLECTIONS } from '@/domain/core/collections';
import { can } from '@/domain/core/permissions';
import { gather } from '@/domain/core/registry';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { useMomentFormat } from '@/features/core/clock';
import { ButtonLink } from '@/ui/controls/button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Notice } from '@/ui/feedback/notice';

const TOPICS = [
  { value: '', label: 'Everything' },
  ...Object.entries(gather('auditTopics'))
    .map(([topic, label]) => ({ value: topic, label, where: { topic } }))
    .sort((a, b) => a.label.localeCompare(b.label)),
];

function Entry({ what, by, created, memberId, member }: AuditRecord) {
  const moment = useMomentFormat();
  return (
    <div className="px-4 py-3">
      <p className="font-medium">{what}</p>
      <p className="text-sm wrap-anywhere text-muted">
        {moment(created)} · <bdi>{by}</bdi>
      </p>
      {memberId && (
        <Link
          to="."
          search={{ member: memberId }}
          className="link -mb-3 flex min-h-11 w-fit items-center py-2 text-sm wrap-anywhere"
        >
          <span>
            All about{' '}
            {member ? (
              <bdi>{member.email ? `${member.name} (${member.email})` : member.name}</bdi>
            ) : (
              `member ${memberId}`
            )}
          </span>
        </Link>
      )}
    </div>
  );
}

export default function RecordPage() {
  const { member } = useListAddress<'member'>().filters;
  const reader = useMember();
  // A topic that the reader may not see would read as if nothing had happened.
  const reserved = COLLECTIONS.audit.search?.reserved ?? [];
  const closed = reserved.flatMap(({ value, permission }) => (can(reader, permission) ? [] : value));
  const showAll = (
    <ButtonLink to="/admin/record" look="secondary">
      Show everyone
    </ButtonLink>
  );
  return (
    <AdminList<AuditRecord>
      title="Who did what"
      lead="Nobody can change this list."
      width="medium"
      collection="audit"
      query={{ sort: '-created,-@rowid', pageSize: 15, where: { memberId: member } }}
      above={member && <Notice title="Only what was done to one member" action={showAll} className="mb-4" />}
      plural="record"
      icon={ScrollText}
      words={{ empty: 'Nothing is recorded here.', failed: 'Failed to fetch the list' }}
      search={{ placeholder: 'Who, or what' }}
      filter={{ name: 'topic', options: TOPICS.filter(({ value }) => !closed.includes(value)) }}
      card={(entry) => <Entry {...entry} />}
    />
  );
}
