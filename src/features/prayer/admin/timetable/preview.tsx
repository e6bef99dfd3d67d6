import { useMemo, useState } from 'react';
import { type Day, formatDay } from '@/domain/core/calendar';
import { counted } from '@/domain/core/counted';
import { wallClock } from '@/domain/core/zone';
import { describeMethod } from '@/domain/prayer/methods';
import { timingsOn } from '@/domain/prayer/times';
import { ownTime } from '@/domain/prayer/timetable';
import { fajrLead } from '@/domain/prayer/timetable-check';
import type { Days } from '@/domain/prayer/timetable-days';
import type { Settings } from '@/domain/settings/settings';
import { Pager, pageOf } from '@/ui/controls/pager';
import { Notice } from '@/ui/feedback/notice';
import { FieldError } from '@/ui/forms/field';
import { Section } from '@/ui/layout/section';
import { describeRange, distancesOf, type Range, straysOf } from './distances';
import type { BadRow } from './read-days';

/** Methods differ by less than this in Uganda, so a Fajr that is later still may be the iqama. */
const LATE_FAJR = 25;
const MOST_STRAYS = 8;

function Cell({
  at,
  range,
  words,
  timeZone,
}: {
  at: number | undefined;
  range: Range | undefined;
  words?: [string, string];
  timeZone: string;
}) {
  if (!range) return <td className="text-muted">–</td>;
  return (
    <td>
      {at && <span className="block font-semibold tabular-nums">{wallClock(at, timeZone).time}</span>}
      <span className="text-sm text-muted">{describeRange(range, words)}</span>
    </td>
  );
}

/** The first day as members will see it, and how far all the days are from the computed times. `settings` holds them. */
export function Distances({ days, settings, today }: { days: Days; settings: Settings; today: Day }) {
  const distances = useMemo(() => distancesOf(days, settings), [days, settings]);
  const dates = Object.keys(days).sort();
  const [first = today, last = today] = [dates[0], dates.at(-1)];
  const timings = timingsOn(first, settings);
  const [hasAdhan, hasIqama] = (['adhan', 'iqama'] as const).map((kind) =>
    distances.some((distance) => distance[kind]),
  );
  const lateFajr = distances[0]?.adhan?.[1] ?? 0;
  const lead = hasAdhan ? fajrLead(settings) : 0;
  const strays = straysOf(days, settings);
  const { timeZone } = settings;
  return (
    <Section title={`${formatDay(first, today)}${last > first ? ` to ${formatDay(last, today)}` : ''}`}>
      <div className="card px-4 py-1 sm:px-6">
        <table aria-label="Distance from the computed times" className="w-full text-left">
          <thead>
            <tr className="text-sm *:py-2.5 *:pr-2 *:align-bottom *:font-semibold">
              <th scope="col">Prayer</th>
              {hasAdhan && <th scope="col">Adhan, against computed</th>}
              {hasIqama && <th scope="col">Iqama, against adhan</th>}
            </tr>
          </thead>
          <tbody>
            {distances.map(({ prayer, adhan, iqama }) => (
              <tr key={prayer} className="border-t border-line *:py-2 *:pr-2 *:align-top">
                <th scope="row" className="font-semibold">
                  {prayer}
                </th>
                {hasAdhan && <Cell at={ownTime(first, prayer, settings)} range={adhan} timeZone={timeZone} />}
                {hasIqama && (
                  <Cell
                    at={ownTime(first, `${prayer}Iqama`, settings, timings[prayer])}
                    range={iqama}
                    words={['before', 'after']}
                    timeZone={timeZone}
                  />
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="mt-2 px-1 text-sm text-muted">
        The times are the first day’s, and the distances are over all days. Computed for{' '}
        <bdi>{describeMethod(settings)}</bdi>.
      </p>
      {lateFajr > LATE_FAJR && (
        <Notice tone="warning" className="mt-3" title={`Fajr is up to ${lateFajr} minutes later than computed`}>
          Suhoor will end at these times. Check that the column holds the adhan, and not the iqama.
        </Notice>
      )}
      {lead > 0 && (
        <Notice className="mt-3" title="The method’s Fajr is later than the mosque’s">
          So it counts as unconfirmed: in other towns, and on days that the timetable lacks, suhoor ends early to be
          safe. Choose a method that matches in the prayer settings.
        </Notice>
      )}
      {strays.length > 0 && (
        <Notice tone="warning" className="mt-3" title={`Check ${counted(strays.length, 'time')} for a typing slip`}>
          Out of step with the days before and after, but imported as written:
          {strays.slice(0, MOST_STRAYS).map(({ day, prayer, at }) => (
            <b key={at} className="block">
              {formatDay(day, today)}: {prayer} {wallClock(at, timeZone).time}
            </b>
          ))}
        </Notice>
      )}
      {distances.some(({ iqama }) => iqama && iqama[0] < 0) && (
        <Notice tone="warning" className="mt-3" title="Some iqamas are before the computed adhan">
          Those are shown at the adhan until you import the mosque’s adhans too.
        </Notice>
      )}
    </Section>
  );
}

export function BadRows({ rows, today }: { rows: BadRow[]; today: Day }) {
  const [wanted, setPage] = useState(1);
  const { items, page, pages } = pageOf(rows, wanted, 5);
  return (
    <Section title={counted(rows.length, 'bad row')}>
      <p className="mb-2 text-sm text-muted">
        They are left out. Mend them in the file and import it again, now or later.
      </p>
      <ul aria-label="Bad rows" className="card divide-y divide-line">
        {items.map(({ number, sheet, day, problem }) => (
          <li key={`${sheet} ${number}`} className="px-4 py-2.5 text-sm wrap-anywhere sm:px-6">
            <p className="font-semibold">
              Row {number}
              {sheet && ` of ${sheet}`}
              {day && `: ${formatDay(day, today)}`}
            </p>
            <FieldError>{problem}</FieldError>
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
    </Section>
  );
}
