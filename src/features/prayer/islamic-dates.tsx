import { useMemo } from 'react';
import { useSettings } from '@/data/store/site';
import { daysBetween } from '@/domain/core/calendar';
import { formatOccasionDay, occasionsFrom } from '@/domain/prayer/hijri-occasions';
import { Badge } from '@/ui/feedback/badge';
import { Section } from '@/ui/layout/section';
import { useLocalToday } from './use-timetable';

const inEither = (days: number): string =>
  ['yesterday or today', 'today or tomorrow'][days + 1] ?? `in ${days} or ${days + 1} days`;

export function IslamicDates() {
  const today = useLocalToday();
  const settings = useSettings();
  const coming = useMemo(() => occasionsFrom(today, settings).slice(0, 5), [today, settings]);
  if (coming.length === 0) return null;
  return (
    <Section
      title="Islamic dates"
      action={coming.some(({ or }) => or) && <Badge tone="gold">Subject to sighting</Badge>}
    >
      <ul className="card divide-y divide-line">
        {coming.map(({ day, or, name, hijri }) => {
          const days = daysBetween(today, day);
          return (
            <li key={name} className="flex items-center justify-between gap-3 px-4 py-2.5">
              <p className="min-w-0 font-semibold">
                {name}
                <span className="block text-sm font-normal text-muted">{hijri}</span>
              </p>
              <p className="max-w-1/2 shrink-0 text-right text-sm">
                {formatOccasionDay({ day, or }, today)}
                <span className="block text-muted">
                  {or ? inEither(days) : (['today', 'tomorrow'][days] ?? `in ${days} days`)}
                </span>
              </p>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
