import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import type { Member, RecordOf } from '@/domain/core/kinds';
import { formatPhone } from '@/domain/core/phone';
import { describeGuests } from '@/domain/events/places';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Section } from '@/ui/layout/section';
import { RemoveReply } from './remove-reply';

type Turn = RecordOf<'waitingList'> & { expand: { userId: Member } };

const WARNING = 'They lose their turn on the waiting list, and are told.';

export function Waiting({ event }: { event: string }) {
  const remote = useRemote(event, () =>
    readAll<Turn>({ collection: 'waitingList', sort: 'position', where: { event }, expand: 'userId' }),
  );
  if (!remote.failure && !remote.value?.length) return null;
  return (
    <Section title="Waiting list">
      <RemoteView remote={remote} failed="Failed to fetch the waiting list">
        {(turns) => (
          <ol aria-label="Waiting" className="card divide-y divide-line">
            {turns.map(({ id, position, guests, expand: { userId: member } }) => (
              <li key={id} className="flex items-center gap-3 px-4 py-2 print:py-0.5">
                <span className="min-w-5 font-semibold text-gilt tabular-nums">{position}</span>
                <div className="min-w-0 grow">
                  <p className="font-semibold">
                    <bdi>{member.name}</bdi>
                  </p>
                  <p className="text-sm text-muted">
                    {[formatPhone(member.phone), guests > 0 && describeGuests(guests)].filter(Boolean).join(' · ')}
                  </p>
                </div>
                <RemoveReply collection="waitingList" id={id} name={member.name} warning={WARNING} />
              </li>
            ))}
          </ol>
        )}
      </RemoteView>
    </Section>
  );
}
