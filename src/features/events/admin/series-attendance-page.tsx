import { useParams } from '@tanstack/react-router';
import { CalendarDays, ListChecks } from 'lucide-react';
import { readAll } from '@/data/remote/admin/use-list';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { formatDay } from '@/domain/core/calendar';
import { counted } from '@/domain/core/counted';
import type { Member, RecordOf } from '@/domain/core/kinds';
import { type DoorWeeks, doorPath } from '@/domain/door/routes';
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
import { RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';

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
  const others = all[0] ? await callServer<DoorWeeks>(doorPath(all[0].id, 'weeks'), { token: memberToken }) : {};
  const byId = new Map<string, Attender>();
  for (const { event, expand } of ticks) {
    const person = byId.get(expand.userId.id) ?? { ...expand.userId, came: new Set<string>() };
    byId.set(person.id, person);
    person.came.add(event);
  }
  const ticked = new Set(ticks.map(({ event }) => event));
  return {
    title: all.at(-1)?.title,
    others,
    weeks: all.filter(({ id, date, cancelled }) => ticked.has(id) || id in others || (date < today && !cancelled)),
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

/** Guests and visitors have no name to follow from week to week, so they are only counted. */
function WeekRow({
  week,
  people,
  others,
  today,
}: {
  week: Week;
  people: Attender[];
  others: DoorWeeks;
  today: string;
}) {
  const members = people.filter(({ came }) => came.has(week.id)).length;
  const { guests = 0, visitors = 0 } = others[week.id] ?? {};
  const parts = [
    counted(members, 'member'),
    guests > 0 && counted(guests, 'guest'),
    visitors > 0 && `${visitors} not on the register`,
  ];
  return (
    <RowLink
      to="/admin/attendance/$id"
      params={{ id: week.id }}
      icon={CalendarDays}
      label={`${formatDay(week.date, today)}: ${members + guests + visitors} came`}
      detail={parts.filter(Boolean).join(' · ')}
    />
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
        {({ title, weeks, people, others }) =>
          !title ? (
            <NotFound title="Event not found" />
          ) : people.length === 0 && Object.keys(others).length === 0 ? (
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
              <ul aria-label="Who came" className="card divide-y divide-line empty:hidden">
                {people.map((person) => (
                  <AttenderRow key={person.id} person={person} weeks={weeks} today={today} />
                ))}
              </ul>
              <Section title="Each week">
                <Rows>
                  {weeks.map((week) => (
                    <WeekRow key={week.id} {...{ week, people, others, today }} />
                  ))}
                </Rows>
              </Section>
            </div>
          )
        }
      </RemoteView>
    </Page>
  );
}
