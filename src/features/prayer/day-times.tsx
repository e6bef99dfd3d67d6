import { CloudSun, type LucideIcon, MoonStar, Sun, Sunrise, Sunset } from 'lucide-react';
import { type Day, formatTimeLeft } from '@/domain/core/calendar';
import { PRAYERS, type Prayer } from '@/domain/prayer/names';
import { nextPrayer, timingsOn } from '@/domain/prayer/times';
import { useNow } from '@/features/core/clock';
import { classes } from '@/ui/classes';
import { useLocalToday, useTimetable } from './use-timetable';

const ICONS: Record<Prayer, LucideIcon> = { Fajr: Sunrise, Dhuhr: Sun, Asr: CloudSun, Maghrib: Sunset, Isha: MoonStar };

interface RowProps {
  prayer: Prayer;
  day: Day;
  at: number;
  /** Given for the next prayer only. */
  countdown?: { words: string; until: number } | undefined;
  tomorrow?: boolean;
}

function PrayerRow({ prayer, day, at, countdown, tomorrow }: RowProps) {
  const { clock, gathering } = useTimetable();
  const together = gathering(day, prayer, at);
  const Icon = ICONS[prayer];
  return (
    <li
      aria-current={countdown ? 'time' : undefined}
      className={classes(
        'flex flex-wrap items-center gap-x-3 rounded-xl px-3 sm:px-4',
        countdown ? 'deep pattern py-3 ring-1 ring-gold/50' : 'min-h-14 py-1.5 lg:min-h-16',
      )}
    >
      <Icon className={classes('size-6 shrink-0', countdown ? 'text-gold' : 'text-gilt')} strokeWidth={1.75} />
      <div className="min-w-0 grow basis-[3.5rem]">
        <p className="text-lg font-semibold">{tomorrow ? `${prayer} tomorrow` : prayer}</p>
        {countdown && (
          <p role="timer" data-until={countdown.until} className="text-sm font-semibold text-gold">
            {countdown.words}
          </p>
        )}
      </div>
      <div className="ml-auto text-right tabular-nums">
        <p className={countdown ? 'text-2xl font-semibold' : 'text-xl/tight'}>{clock(at)}</p>
        {together && (
          <p className={classes('text-sm', countdown ? 'text-on-deep-muted' : 'text-muted')}>
            {`${together.name} ${together.time}`}
          </p>
        )}
      </div>
    </li>
  );
}

export function DayTimes({ day }: { day: Day }) {
  const now = useNow();
  const today = useLocalToday();
  const { settings } = useTimetable();
  const timings = timingsOn(day, settings);
  const next = nextPrayer(now, settings);
  const words = `${next.name === next.prayer ? 'Next,' : next.name} in ${formatTimeLeft(next.at - now)}`;
  const countdown = { words, until: next.at };
  return (
    <ul data-lead="" aria-label="The five prayers" className="card p-1.5">
      {PRAYERS.map((prayer) => (
        <PrayerRow
          key={prayer}
          prayer={prayer}
          day={day}
          at={timings[prayer]}
          countdown={day === next.day && prayer === next.prayer ? countdown : undefined}
        />
      ))}
      {day === today && next.day !== today && <PrayerRow {...next} countdown={countdown} tomorrow={next.day > today} />}
    </ul>
  );
}
