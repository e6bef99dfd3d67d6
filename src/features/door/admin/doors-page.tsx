import { useParams } from '@tanstack/react-router';
import { submitWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import type { RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { type DoorReport, doorPath, type Reported } from '@/domain/door/routes';
import { Badge } from '@/ui/feedback/badge';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { Keepers } from './keepers';
import { UndoButton } from './undo-button';
import { describeParty, useTimeFormat } from './words';

/** An organiser's undo goes through the outbox too, so that a restore does not bring the admission back. */
function Admissions({ event, admissions, named }: { event: string; admissions: Reported[]; named?: boolean }) {
  const formatTime = useTimeFormat();
  const undone = useWrites('door.undo').filter(({ state }) => state !== 'refused');
  return (
    <ul className="divide-y divide-line">
      {admissions.map(({ id, name, keeperName, at, paidBack, ...party }) => {
        const door = `${keeperName}’s door, ${formatTime(at)}`;
        return (
          <li key={id} className="split items-center py-2 pr-1 pl-4">
            <div>
              <p className="font-semibold">
                <bdi>{named ? name || 'No name given' : door}</bdi>
              </p>
              <p className="text-sm text-muted">
                {[named && door, describeParty(party), paidBack && 'Paid back by the treasurer']
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
            {undone.some(({ payload }) => payload.id === id) ? (
              <Badge>Being removed</Badge>
            ) : (
              <UndoButton
                asks
                label="Remove"
                name={name || 'a walk-in'}
                cash={paidBack ? 0 : party.cash}
                onUndo={async () => void (await submitWrite('door.undo', { id, event }))}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Doubles({ event, doubles }: { event: string; doubles: DoorReport['doubles'] }) {
  return (
    <Section title="Used or paid for twice">
      <div className="grid grid-cols-1 gap-3">
        {doubles.map(({ name, usedTwice, overpaid, admissions }) => (
          <div key={admissions[0]?.id} className="card">
            <div className="flex flex-wrap items-center gap-2 border-b border-line px-4 py-3">
              <h3 className="mr-auto text-lg font-bold">
                <bdi>{name || 'A ticket of a deleted account'}</bdi>
              </h3>
              {usedTwice && <Badge tone="danger">Used twice</Badge>}
              {overpaid > 0 && <Badge tone="gold">Paid {formatMoney(overpaid)} too much</Badge>}
            </div>
            <Admissions event={event} admissions={admissions} />
          </div>
        ))}
      </div>
    </Section>
  );
}

export default function DoorsPage() {
  const { id } = useParams({ from: '/officers/admin/doors/$id' });
  const event = useServerRecord<RecordOf<'events'>>('events', id).value;
  const remote = useRemote(id, () => callServer<DoorReport>(doorPath(id, 'report'), { token: memberToken }));
  return (
    <Page
      title="Doors"
      lead={event && `${event.title}, ${formatDay(event.date)}`}
      back={{ to: '/admin/attendance/$id', params: { id }, label: 'Who is coming' }}
      width="medium"
    >
      <RemoteView remote={remote} failed="Failed to fetch the doors">
        {({ people, cash, unbooked, keepers, doubles, walkIns }) => (
          <div className="grid grid-cols-1 gap-5 wrap-anywhere">
            <div>
              <p className="text-lg font-semibold">
                {formatNumber(people)} let in{cash > 0 && ` · ${formatMoney(cash)} in cash`}
              </p>
              <p className="text-sm text-muted">What a door does with no network shows here once it is back online.</p>
            </div>
            {unbooked > 0 && (
              <Notice tone="warning" title={`${formatMoney(unbooked)} is not in the book`}>
                It was taken before the book began. The treasurer counts it in the opening balance.
              </Notice>
            )}
            {doubles.length > 0 && <Doubles event={id} doubles={doubles} />}
            <Keepers event={id} keepers={keepers} onChange={remote.retry} />
            {walkIns.length > 0 && (
              <Section title="Walk-ins">
                <div className="card">
                  <Admissions event={id} admissions={walkIns} named />
                </div>
              </Section>
            )}
          </div>
        )}
      </RemoteView>
    </Page>
  );
}
