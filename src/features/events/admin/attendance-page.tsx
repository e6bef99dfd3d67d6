import { useParams } from '@tanstack/react-router';
import { Users } from 'lucide-react';
import { saveRecord } from '@/data/remote/admin/save-record';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { formatDay } from '@/domain/core/calendar';
import type { Member, RecordOf } from '@/domain/core/kinds';
import { callLink, formatPhone } from '@/domain/core/phone';
import { matcher } from '@/domain/core/search';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import { ExportButton } from '@/ui/admin/export-button';
import { classes } from '@/ui/classes';
import { Toolbar } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { SearchField } from '@/ui/controls/search-field';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { useListAddress } from '@/ui/controls/use-list-address';
import { saveFile } from '@/ui/device/save-file';
import { NotFound } from '@/ui/feedback/not-found';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { WalkIns } from './walk-ins';

type Reply = { id: string; attended: boolean; expand: { userId: Member } };

async function exportReplies(replies: Reply[], date: string): Promise<void> {
  const csv = await exportTable('attendance', replies, {
    Name: ({ expand }) => expand.userId.name,
    Phone: ({ expand }) => phoneCell(expand.userId.phone),
    Came: ({ attended }) => (attended ? 'yes' : 'no'),
  });
  saveFile(`attendance-${date}.csv`, csv);
}

/** One that the search has not `found` is still printed, since the paper does not show the search. */
function Attendee({ reply: { id, attended, expand }, found }: { reply: Reply; found: boolean }) {
  const { name, phone } = expand.userId;
  const [, run] = useAction('The tick was not saved');
  return (
    <li className={classes('flex flex-wrap items-center gap-x-3 px-4 py-2 print:py-0.5', !found && 'not-print:hidden')}>
      <div className="min-w-0 grow basis-[8rem] items-baseline justify-between gap-3 print:flex">
        <p className="font-semibold">
          <bdi>{name}</bdi>
        </p>
        {phone && (
          <a href={callLink(phone)} className="inline-block py-1 text-sm text-muted underline print:no-underline">
            {formatPhone(phone)}
          </a>
        )}
      </div>
      <Switch
        label="Came"
        of={name}
        value={attended}
        onChange={(came) => run(() => saveRecord({ collection: 'rsvps', id, values: { attended: came } }))}
      />
    </li>
  );
}

export default function AttendancePage() {
  const { id } = useParams({ from: '/officers/admin/attendance/$id' });
  const { filters, setFilter } = useListAddress<'q'>();
  const { value: event, failure } = useServerRecord<RecordOf<'events'>>('events', id);
  const remote = useRemote(id, () =>
    readAll<Reply>({ collection: 'rsvps', sort: 'userId.name', where: { event: id }, expand: 'userId' }),
  );
  const wanted = (filters.q ?? '').trim();
  const matches = matcher(wanted);
  const isFound = ({ expand }: Reply): boolean => matches(expand.userId.name);
  return (
    <Page
      title="Who is coming"
      lead={event && `${event.title}, ${formatDay(event.date)}`}
      back={{ to: '/admin/manage-events', label: 'Manage events' }}
      width="medium"
    >
      {failure?.status === 404 ? (
        <NotFound title="Event not found">{failure.message}</NotFound>
      ) : (
        <RemoteView remote={remote} failed="Failed to fetch the list">
          {(replies) => (
            <div className="grid grid-cols-1 gap-4">
              <div className="flex flex-wrap items-center justify-between gap-2">
                <p className="text-lg font-semibold">
                  {replies.length} coming · {replies.filter(({ attended }) => attended).length} came
                </p>
                <Toolbar>
                  <ExportButton onExport={() => exportReplies(replies, event?.date ?? id)} />
                  <PrintButton />
                </Toolbar>
              </div>
              <SearchField
                label="Find a name"
                className="print:hidden"
                hint="Also finds members who did not reply."
                value={filters.q}
                onSearch={(text) => setFilter('q', text)}
              />
              <ul
                aria-label="Coming"
                className={classes(
                  'card divide-y divide-line not-print:overflow-hidden empty:hidden',
                  !replies.some(isFound) && 'not-print:hidden',
                )}
              >
                {replies.map((reply) => (
                  <Attendee key={reply.id} reply={reply} found={isFound(reply)} />
                ))}
              </ul>
              {replies.length === 0 && !wanted && <Empty icon={Users} title="Nobody has replied yet" />}
              {wanted && (
                <div className="empty:hidden print:hidden">
                  <WalkIns event={id} name={wanted} listed={replies.map(({ expand }) => expand.userId.id)} />
                </div>
              )}
            </div>
          )}
        </RemoteView>
      )}
    </Page>
  );
}
