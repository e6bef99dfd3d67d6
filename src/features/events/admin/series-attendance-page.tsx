import { useParams } from '@tanstack/react-router';
import { ListChecks } from 'lucide-react';
import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { formatDay } from '@/domain/core/calendar';
import { counted } from '@/domain/core/counted';
import type { Member, RecordOf } from '@/domain/core/kinds';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import { useToday } from '@/features/core/clock';
import { ExportButton } from '@/ui/admin/export-button';
import { classes } from '@/ui/classes';
import { Toolbar } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { saveFile } from '@/ui/device/save-file';
import { NotFound } from '@/ui/feedback/not-found';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';

type Week = Pick<RecordOf<'events'>, 'id' | 'title' | 'date' | 'cancelled'>;
type Person = Pick<Member, 'id' | 'name' | 'phone'>;
type Tick = { id: string; event: string; expand: { userId: Person } };
type Attender = Person & { came: Set<string> };

/** `weeks` are those that were held, and `people` come most often first. */
async function readSeries(series: string, today: string) {
  const [all, ticks] = await Promise.all([
    readAll<Week>({ collection: 'events', sort: 'date', where: { series }, fields: 'id,title,date,cancelled' }),
    readAll<Tick>({
      collection: 'rsvps',
      sort: 'created',
      where: { 'event.series': series, attended: true },
      expand: 'userId',
      fields: 'id,created,event,expand.userId.id,expand.userId.name,expand.userId.phone',
    }),
  ]);
  const byId = new Map<string, Attender>();
  for (const { event, expand } of ticks) {
    const person = byId.get(expand.userId.id) ?? { ...expand.userId, came: new Set<string>() };
    byId.set(person.id, person);
    person.came.add(event);
  }
  const ticked = new Set(ticks.map(({ event }) => event));
  return {
    title: all.at(-1)?.title,
    weeks: all.filter(({ id, date, cancelled }) => ticked.has(id) || (date < today && !cancelled)),
    people: [...byId.values()].sort((a, b) => b.came.size - a.came.size || a.name.localeCompare(b.name)),
  };
}

async function exportSeries(people: Attender[], weeks: Week[]): Promise<void> {
  const heading = ({ date }: Week, index: number): string =>
    weeks[index - 1]?.date === date ? `${date} (week ${index + 1})` : date;
  const csv = await exportTable('attendance', people, {
    Name: ({ name }) => name,
    Phone: ({ phone }) => phoneCell(phone),
    'Times came': ({ came }) => came.size,
    ...Object.fromEntries(
      weeks.map((week, index) => [heading(week, index), ({ came }: Attender) => (came.has(week.id) ? 'yes' : 'no')]),
    ),
  });
  saveFile(`attendance-${weeks[0]?.date}-to-${weeks.at(-1)?.date}.csv`, csv);
}

function AttenderRow({ person: { name, came }, weeks, today }: { person: Attender; weeks: Week[]; today: string }) {
  const last = weeks.findLast(({ id }) => came.has(id));
  return (
    <li className="grid grid-cols-[1fr_auto] gap-x-3 gap-y-1.5 px-4 py-3 print:py-1">
      <div className="min-w-0">
        <p className="font-semibold">
          <bdi>{name}</bdi>
        </p>
        {last && <p className="text-sm text-muted">Last on {formatDay(last.date, today)}</p>}
      </div>
      <p className="font-semibold tabular-nums">
        {came.size} of {weeks.length}
      </p>
      <div aria-hidden className="col-span-2 flex flex-wrap gap-1 print:hidden">
        {weeks.map(({ id }) => (
          <span
            key={id}
            className={classes('size-2.5 rounded-full', came.has(id) ? 'bg-primary' : 'border border-edge')}
          />
        ))}
      </div>
    </li>
  );
}

export default function SeriesAttendancePage() {
  const { id } = useParams({ from: '/officers/admin/series/$id/attendance' });
  const today = useToday();
  const remote = useRemote(id + today, () => readSeries(id, today));
  return (
    <Page
      title="Who came"
      lead={remote.value?.title}
      back={{ to: '/admin/series/$id', params: { id }, label: 'All weeks' }}
      width="medium"
    >
      <RemoteView remote={remote} failed="Failed to fetch who came">
        {({ title, weeks, people }) =>
          !title ? (
            <NotFound title="Event not found" />
          ) : people.length === 0 ? (
            <Empty icon={ListChecks} title="Nobody has been ticked yet">
              Members appear here once they are ticked on a week’s list, or let in at its door.
            </Empty>
          ) : (
            <div className="grid grid-cols-1 gap-4">
              <div className="flex flex-wrap items-center justify-between gap-2">
                <p className="text-lg font-semibold">
                  {counted(people.length, 'member')} over {counted(weeks.length, 'week')}
                </p>
                <Toolbar>
                  <ExportButton onExport={() => exportSeries(people, weeks)} />
                  <PrintButton />
                </Toolbar>
              </div>
              <ul aria-label="Who came" className="card divide-y divide-line">
                {people.map((person) => (
                  <AttenderRow key={person.id} person={person} weeks={weeks} today={today} />
                ))}
              </ul>
            </div>
          )
        }
      </RemoteView>
    </Page>
  );
}
