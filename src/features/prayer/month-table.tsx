import { useMemo } from 'react';
import { type Day, dayNames, dayParts, isFriday } from '@/domain/core/calendar';
import { hijriDate } from '@/domain/prayer/hijri';
import type { MonthSheet } from '@/domain/prayer/month-sheet';
import { PRAYERS } from '@/domain/prayer/names';
import { classes } from '@/ui/classes';
import { useTimetable } from './use-timetable';

/** Drops "am" or "pm", which the prayer's column makes obvious. */
const bare = (time = ''): string => time.split(' ')[0] ?? '';

/** A phone has no room for these; they are on the day's own page. */
const WIDE_ONLY = 'hidden sm:table-cell print:table-cell';

export function MonthTable({ sheet, today, label }: { sheet: MonthSheet; today: Day; label: string }) {
  const timetable = useTimetable();
  const rows = useMemo(() => {
    const { settings, clock, gathering } = timetable;
    return sheet.days.map(({ day, timings, fast }) => {
      const fastTime = (which: 'suhoor' | 'iftar') => fast && `${bare(clock(fast[which]))}${fast.unsure ? '**' : ''}`;
      return {
        day,
        hijri: hijriDate(day, settings)?.day,
        suhoor: fastTime('suhoor'),
        iftar: fastTime('iftar'),
        sunrise: bare(clock(timings.Sunrise)),
        prayers: PRAYERS.map((name) => ({
          name,
          adhan: bare(clock(timings[name])),
          together: gathering(day, name, timings[name]),
        })),
      };
    });
  }, [sheet, timetable]);
  const { hasSuhoor: ramadan, hasIftar } = sheet;
  const columns = ['Fajr', 'Sunrise', 'Dhuhr', 'Asr', 'Maghrib', ...(hasIftar ? ['Iftar'] : []), 'Isha'];
  return (
    <table aria-label={label} className="w-full text-center text-xs tabular-nums sm:text-base print:text-[10pt]/none">
      <thead className="sticky top-14 bg-deep text-on-deep @max-2xs:static lg:static print:static">
        <tr className="*:py-2.5 @max-2xs:*:px-2 *:font-semibold print:*:py-[2mm]">
          <th scope="col">Day</th>
          <th scope="col" className={WIDE_ONLY}>
            Hijri
          </th>
          {ramadan && <th scope="col">Suhoor</th>}
          {columns.map((name) => (
            <th key={name} scope="col" className={name === 'Sunrise' && ramadan ? WIDE_ONLY : undefined}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ day, hijri, suhoor, iftar, sunrise, prayers }) => (
          <tr
            key={day}
            aria-current={day === today ? 'date' : undefined}
            className={classes(
              'border-t border-line *:py-1.5 @max-2xs:*:px-2 not-print:aria-[current]:bg-gilt-tint print:h-[6.6mm] print:*:py-0',
              isFriday(day) && 'bg-tint',
            )}
          >
            <th scope="row" className="font-semibold">
              {dayParts(day).day}{' '}
              <span className="font-normal text-muted max-sm:block">{dayNames(day).weekday.slice(0, 3)}</span>
            </th>
            <td className={`${WIDE_ONLY} text-gilt`}>{hijri}</td>
            {ramadan && <td className="font-semibold text-gilt">{suhoor}</td>}
            {prayers.map(({ name, adhan, together }) => [
              <td key={name}>
                <span className="font-semibold">{adhan}</span>
                {together && (
                  <span className="block text-muted lg:ml-2 lg:inline print:ml-1 print:inline print:text-[8.5pt]">
                    <span className="sr-only">, {together.name} </span>
                    {bare(together.time)}
                    {together.isJumuah && <span aria-hidden="true">*</span>}
                  </span>
                )}
              </td>,
              name === 'Fajr' && (
                <td key="sunrise" className={classes('text-muted', ramadan && WIDE_ONLY)}>
                  {sunrise}
                </td>
              ),
              name === 'Maghrib' && hasIftar && (
                <td key="iftar" className="font-semibold text-gilt">
                  {iftar}
                </td>
              ),
            ])}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
