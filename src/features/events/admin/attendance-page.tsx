import { useParams } from '@tanstack/react-router';
import { ScanLine, Users } from 'lucide-react';
import { saveRecord } from '@/data/remote/admin/save-record';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { formatDay } from '@/domain/core/calendar';
import type { Member, RecordOf } from '@/domain/core/kinds';
import { formatMoney } from '@/domain/core/money';
import { callLink, formatPhone } from '@/domain/core/phone';
import { matcher } from '@/domain/core/search';
import { costOf, describeGuests } from '@/domain/events/places';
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
import { Badge } from '@/ui/feedback/badge';
import { NotFound } from '@/ui/feedback/not-found';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { RowLink, Rows } from '@/ui/layout/rows';
import { RemoveReply } from './remove-reply';
import { Waiting } from './waiting';
import { WalkIns } from './walk-ins';

type Event = RecordOf<'events'>;
type StoredReply = RecordOf<'rsvps'> & { attended: boolean; tickedBy: string; expand: { userId: Member } };
/** `ticker` is the name of whoever ticked it, if they have an account. */
type Reply = StoredReply & { ticker: string };

async function readReplies(event: string): Promise<Reply[]> {
  const replies = await readAll<StoredReply>({
    collection: 'rsvps',
    sort: 'userId.name',
    where: { event },
    expand: 'userId',
  });
  const ids = [...new Set(replies.map(({ tickedBy }) => tickedBy).filter(Boolean))];
  const tickers =
    ids.length > 0 ? await readAll<Member>({ collection: 'users', sort: 'name', where: { id: ids } }) : [];
  return replies.map((reply) => ({ ...reply, ticker: tickers.find(({ id }) => id === reply.tickedBy)?.name ?? '' }));
}

async function exportReplies(replies: Reply[], { date, price }: Event): Promise<void> {
  const csv = await exportTable('attendance', replies, {
    Name: ({ expand }) => expand.userId.name,
    Phone: ({ expand }) => phoneCell(expand.userId.phone),
    Came: ({ attended }) => (attended ? 'yes' : 'no'),
    ...(replies.some(({ guests }) => guests > 0) && { Guests: ({ guests }) => guests }),
    ...(price > 0 && { 'Due (UGX)': ({ due }) => due }),
    ...(replies.some(({ ticker }) => ticker) && { 'Ticked by': ({ ticker }) => ticker }),
  });
  saveFile(`attendance-${date}.csv`, csv);
}

function removalWarning({ attended, guests, due }: Reply, price: number): string {
  return [
    attended ? 'They no longer count as having come.' : 'They are told, and their ticket stops working.',
    guests > 0 && 'Their guests go too.',
    due < costOf(price, guests) && 'What they paid stays in the book, for the treasurer to pay back.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** One that the search has not `found` is still printed, since the paper does not show the search. */
function Attendee({ reply, price, found }: { reply: Reply; price: number; found: boolean }) {
  const { id, attended, guests, due, ticker, expand } = reply;
  const { name, phone } = expand.userId;
  const [, run] = useAction('The tick was not saved');
  return (
    <li
      className={classes(
        'flex flex-wrap items-center gap-x-2 px-4 pt-2 pb-1 print:py-0.5',
        !found && 'not-print:hidden',
      )}
    >
      <div className="min-w-0 grow basis-[8rem] items-baseline justify-between gap-3 print:flex">
        <p className="font-semibold">
          <bdi>{name}</bdi>
        </p>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          {phone && (
            <a href={callLink(phone)} className="-my-2 py-3 text-sm text-muted underline print:no-underline">
              {formatPhone(phone)}
            </a>
          )}
          {guests > 0 && <Badge>+{describeGuests(guests)}</Badge>}
          {price > 0 && <Badge tone={due ? 'gold' : 'good'}>{due ? `${formatMoney(due)} due` : 'Paid'}</Badge>}
        </div>
      </div>
      <Switch
        label="Came"
        of={name}
        value={attended}
        onChange={(came) => run(() => saveRecord({ collection: 'rsvps', id, values: { attended: came } }))}
      />
      <RemoveReply collection="rsvps" id={id} name={name} warning={removalWarning(reply, price)} />
      {/* Its line is kept free, so that a tick does not move the rows below it. */}
      <p className="h-[1lh] w-full truncate text-xs text-muted print:hidden">
        {ticker && (
          <>
            Ticked by <bdi>{ticker}</bdi>
          </>
        )}
      </p>
    </li>
  );
}

function Totals({ replies }: { replies: Reply[] }) {
  const sum = (field: 'guests' | 'due'): number => replies.reduce((total, reply) => total + reply[field], 0);
  const [guests, due] = [sum('guests'), sum('due')];
  const notes = [
    guests > 0 && `With ${describeGuests(guests)}, ${replies.length + guests} in all`,
    due > 0 && `${formatMoney(due)} due`,
  ];
  return (
    <div>
      <p className="text-lg font-semibold">
        {replies.length} coming · {replies.filter(({ attended }) => attended).length} came
      </p>
      <p className="text-sm text-muted">{notes.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

export default function AttendancePage() {
  const { id } = useParams({ from: '/officers/admin/attendance/$id' });
  const { filters, setFilter } = useListAddress<'q'>();
  const { value: event, failure } = useServerRecord<Event>('events', id);
  const remote = useRemote(id, () => readReplies(id));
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
                <Totals replies={replies} />
                <Toolbar>
                  {event && <ExportButton onExport={() => exportReplies(replies, event)} />}
                  <PrintButton />
                </Toolbar>
              </div>
              <div className="print:hidden">
                <Rows>
                  <RowLink
                    to="/admin/doors/$id"
                    params={{ id }}
                    icon={ScanLine}
                    label="Doors"
                    detail="Doorkeepers, their cash, walk-ins and tickets used twice"
                  />
                </Rows>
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
                  <Attendee key={reply.id} reply={reply} price={event?.price ?? 0} found={isFound(reply)} />
                ))}
              </ul>
              {replies.length === 0 && !wanted && <Empty icon={Users} title="Nobody has replied yet" />}
              {!wanted && <Waiting event={id} />}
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
