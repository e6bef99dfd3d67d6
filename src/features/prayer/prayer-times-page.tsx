import { CloudSun, type LucideIcon, MapPin, MoonStar, Sun, Sunrise, Sunset } from 'lucide-react';
import { useNow } from '@/data/device/clock';
import { useSettings } from '@/data/site';
import { formatLongDay, formatTimeLeft } from '@/domain/calendar';
import { formatHijri } from '@/domain/hijri';
import { nextPrayer, timingsOn } from '@/domain/prayer';
import { prayerMethod } from '@/domain/prayer-methods';
import { PRAYERS, type Prayer, type Timing } from '@/domain/prayer-names';
import { wallClock } from '@/domain/zone';
import { classes } from '@/ui/classes';
import { Detail } from '@/ui/detail';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { ClockWarning } from './clock-warning';

const ICONS: Record<Prayer, LucideIcon> = { Fajr: Sunrise, Dhuhr: Sun, Asr: CloudSun, Maghrib: Sunset, Isha: MoonStar };

const OTHER_TIMINGS: [Timing, string][] = [
  ['Imsak', 'Imsak'],
  ['Sunrise', 'Sunrise'],
  ['Sunset', 'Sunset'],
  ['Firstthird', 'First third'],
  ['Midnight', 'Midnight'],
  ['Lastthird', 'Last third'],
];

interface RowProps {
  prayer: Prayer;
  time: string;
  /** Given for the next prayer only. */
  countdown?: string | undefined;
  tomorrow?: boolean;
}

function PrayerRow({ prayer, time, countdown, tomorrow }: RowProps) {
  const Icon = ICONS[prayer];
  return (
    <li
      aria-current={countdown ? 'time' : undefined}
      className={classes(
        'flex items-center gap-4 rounded-xl px-4',
        countdown ? 'deep pattern py-4 ring-1 ring-gold/50' : 'py-3 lg:py-4',
      )}
    >
      <Icon className={classes('size-6 shrink-0', countdown ? 'text-gold' : 'text-gilt')} strokeWidth={1.75} />
      <div className="min-w-0 flex-1">
        <p className="text-lg font-semibold">{tomorrow ? `${prayer} tomorrow` : prayer}</p>
        {countdown && (
          <p role="timer" className="text-sm font-semibold text-gold">
            Next, in {countdown}
          </p>
        )}
      </div>
      <p className={classes('tabular-nums', countdown ? 'text-3xl font-semibold' : 'text-xl')}>{time}</p>
    </li>
  );
}

export default function PrayerTimesPage() {
  const now = useNow();
  const settings = useSettings();
  const clock = (instant: number): string => wallClock(instant, settings.timeZone).time;
  const today = wallClock(now, settings.timeZone).day;
  const timings = timingsOn(today, settings);
  const next = nextPrayer(now, settings);
  const countdown = formatTimeLeft(next.at - now);
  const dates = (
    <>
      {formatLongDay(today)}
      <span className="block font-medium text-gilt">{formatHijri(today, settings.hijriOffset)}</span>
    </>
  );
  return (
    <Page title="Prayer Times" lead={dates}>
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-[3fr_2fr]">
        <div>
          <ul aria-label="The five prayers" className="card p-1.5">
            {PRAYERS.map((prayer) => (
              <PrayerRow
                key={prayer}
                prayer={prayer}
                time={clock(timings[prayer])}
                countdown={timings[prayer] === next.at ? countdown : undefined}
              />
            ))}
            {next.day !== today && (
              <PrayerRow prayer={next.prayer} time={clock(next.at)} countdown={countdown} tomorrow={next.day > today} />
            )}
          </ul>
          <ClockWarning />
        </div>
        <Section title="Other times" className="lg:-mt-2">
          <dl className="grid grid-cols-[repeat(auto-fit,minmax(max(5.5rem,30%),1fr))] gap-2">
            {OTHER_TIMINGS.map(([timing, label]) => (
              <div key={timing} className="card px-1 py-3 text-center">
                <dt className="text-sm text-muted">{label}</dt>
                <dd className="text-lg font-semibold tabular-nums">{clock(timings[timing])}</dd>
              </div>
            ))}
          </dl>
          <div className="mt-4 grid gap-2 text-sm text-muted">
            <Detail icon={MapPin} label="Place and method">
              {settings.place} · {prayerMethod(settings).name}
              {settings.asrSchool === 'hanafi' && ' · Hanafi Asr'}
            </Detail>
            <p>Imsak is 10 minutes before Fajr. Midnight and the thirds divide the night from sunset to sunrise.</p>
          </div>
        </Section>
      </div>
    </Page>
  );
}
