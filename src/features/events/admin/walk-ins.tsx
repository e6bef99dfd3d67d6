import { SearchX, UserPlus } from 'lucide-react';
import { newId } from '@/data/outbox/new-id';
import { saveRecord } from '@/data/remote/admin/save-record';
import { useList } from '@/data/remote/admin/use-list';
import type { Member } from '@/domain/core/kinds';
import { formatPhone } from '@/domain/core/phone';
import { useAction } from '@/ui/controls/use-action';
import { Empty } from '@/ui/feedback/states';
import { RowButton, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';

/** Members who match the search but did not reply, so that they too can be marked as having come. */
export function WalkIns({ event, name, listed }: { event: string; name: string; listed: string[] }) {
  const found = useList<Member>({ collection: 'users', sort: 'name', pageSize: 10, search: name }).value;
  const [, run] = useAction('The tick was not saved');
  const others = found?.items.filter(({ id }) => !listed.includes(id)) ?? [];
  const tick = (userId: string) =>
    run(() => saveRecord({ collection: 'rsvps', id: newId(), isNew: true, values: { event, userId, attended: true } }));
  if (found?.items.length === 0) return <Empty icon={SearchX} title="No member has that name" />;
  if (others.length === 0) return null;
  return (
    <Section title="Came without replying?">
      <Rows>
        {others.map(({ id, name, phone }) => (
          <RowButton
            key={id}
            icon={UserPlus}
            label={`Add ${name}`}
            detail={formatPhone(phone)}
            onClick={() => tick(id)}
          />
        ))}
      </Rows>
    </Section>
  );
}
