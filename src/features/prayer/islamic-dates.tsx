import { useMemo } from 'react';
import { useSettings } from '@/data/store/site';
import { daysBetween, formatDay } from '@/domain/core/calendar';
import { formatHijri } from '@/domain/prayer/hijri';
import { comingOccasions } from '@/domain/prayer/hijri-occasions';
import { Badge } from '@/ui/feedback/badge';
import { Section } from '@/ui/layout/section';
import { useLocalToday } from './use-timetable';

export function IslamicDates() {
  const today = useLocalToday();
  const settings = useSettings();
  const coming = useMemo(() => comingOccasions(today, settings, 5), [today, settings]);
  if (coming.length === 0) return null;
  return (
    <Section title="Islamic dates" action={<Badge tone="gold">Subject to sighting</Badge>}>
      <ul className="card divide-y divide-line">
        {coming.map(({ day, name }) => {
          const days = daysBetween(today, day);
          return (
            <li key={day} className="flex items-center justify-between gap-3 px-4 py-2.5">
              <p className="min-w-0 font-semibold">
                {name}
                <span className="block text-sm font-normal text-muted">{formatHijri(day, settings)}</span>
              </p>
              <p className="shrink-0 text-right text-sm">
                {formatDay(day, today)}
                <span className="block text-muted">{['today', 'tomorrow'][days] ?? `in ${days} days`}</span>
              </p>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
