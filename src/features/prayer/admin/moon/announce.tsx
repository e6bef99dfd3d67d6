import { CalendarDays, CloudMoon, MoonStar } from 'lucide-react';
import { useState } from 'react';
import { addDays, type Day, formatDay } from '@/domain/core/calendar';
import {
  dayIfSighted,
  firstDayOf,
  formatHijri,
  type HijriMonth,
  hijriMonthName,
  hijriMonthOf,
  monthNear,
} from '@/domain/prayer/hijri';
import { moonNews } from '@/domain/prayer/hijri-occasions';
import { announcedFor, fullMonthName, MOST_DAYS_AHEAD, tooEarlyProblem } from '@/domain/prayer/moons';
import type { Settings } from '@/domain/settings/settings';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { RowButton, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { AnnounceDialog, type Intent } from './announce-dialog';

const MONTHS_LISTED = 6;

export function Announce({ settings, refresh }: { settings: Settings; refresh(): void }) {
  const today = useToday();
  const [intent, setIntent] = useState<Intent>();
  const coming = hijriMonthOf(today, settings) + 1;
  const month = tooEarlyProblem(dayIfSighted(coming, settings), today) ? coming - 1 : coming;
  const announced = announcedFor(month, settings.moons);
  const sighted = dayIfSighted(month, settings);
  const open = (of: HijriMonth, first: Day, canPick = false) =>
    setIntent({ month: of, first, was: announcedFor(of, settings.moons), canPick });
  const choice = (icon: typeof MoonStar, label: string, first: Day) => (
    <RowButton
      icon={icon}
      label={label}
      detail={`1 ${hijriMonthName(month)} is ${formatDay(first)}`}
      onClick={() => open(month, first)}
    />
  );
  const nextEve = addDays(dayIfSighted(month + 1, settings), -1);
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="deep pattern rounded-3xl p-5">
        <p className="eyebrow text-gold">{announced ? 'Announced' : 'Not announced'}</p>
        <h2 className="mt-1 text-2xl font-bold tracking-tight">{fullMonthName(month)}</h2>
        <p className="mt-1">
          {announced
            ? `${moonNews(announced, settings).title}.`
            : `Was the new moon sighted on the evening of ${formatDay(addDays(sighted, -1))}?`}
        </p>
        <p className="mt-3 text-sm text-on-deep-muted">Members see today as {formatHijri(today, settings)}.</p>
      </div>
      {!announced && (
        <Rows>
          {choice(MoonStar, 'It was sighted', sighted)}
          {choice(CloudMoon, 'It was not sighted', addDays(sighted, 1))}
          <RowButton
            icon={CalendarDays}
            label="Another day"
            onClick={() => open(month, firstDayOf(month, settings), true)}
          />
        </Rows>
      )}
      <p className="px-1 text-sm text-muted">
        Look for the moon of {hijriMonthName(month + 1)} on the evening of {formatDay(nextEve, today)}. You can announce
        it from {formatDay(addDays(nextEve, 1 - MOST_DAYS_AHEAD), today)}. A month that is not announced follows the
        calendar.
      </p>
      {settings.moons.length > 0 && (
        <Section title="Announced months">
          <ul className="card divide-y divide-line">
            {settings.moons
              .slice(-MONTHS_LISTED)
              .reverse()
              .map((first) => {
                const of = monthNear(first);
                const name = fullMonthName(of);
                return (
                  <li key={first} className="flex flex-wrap items-center py-2 pr-1 pl-4">
                    <p className="grow font-semibold">
                      {name}
                      <span className="block text-sm font-normal text-muted">{formatDay(first, today)}</span>
                    </p>
                    <Button look="quiet" aria-label={`Change ${name}`} onClick={() => open(of, first, true)}>
                      Change
                    </Button>
                    <Button look="quietDanger" aria-label={`Withdraw ${name}`} onClick={() => open(of, '')}>
                      Withdraw
                    </Button>
                  </li>
                );
              })}
          </ul>
        </Section>
      )}
      {intent && (
        <AnnounceDialog {...intent} settings={settings} refresh={refresh} onClose={() => setIntent(undefined)} />
      )}
    </div>
  );
}
