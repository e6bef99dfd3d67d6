import { Bell, CalendarPlus, CalendarRange, Compass, MapPin, Mosque } from 'lucide-react';
import { useState } from 'react';
import { type Day, formatLongDay } from '@/domain/core/calendar';
import { formatHijri } from '@/domain/prayer/hijri';
import { describeMethod } from '@/domain/prayer/methods';
import type { Timing } from '@/domain/prayer/names';
import { describeBearing, qiblaBearing } from '@/domain/prayer/qibla';
import { type Fast, fastOn } from '@/domain/prayer/ramadan';
import { IMSAK_LEAD, timingsOn } from '@/domain/prayer/times';
import { isConfirmedOn } from '@/domain/prayer/timetable';
import { useClockChoice } from '@/features/core/clock-choice';
import { usePlace } from '@/features/core/place';
import { Choices } from '@/ui/controls/choices';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Notice } from '@/ui/feedback/notice';
import { Detail } from '@/ui/layout/detail';
import { Later } from '@/ui/layout/later';
import { Page } from '@/ui/layout/page';
import { RowButton, RowLink, Rows } from '@/ui/layout/rows';
import { Section } from '@/ui/layout/section';
import { ClockWarning } from './clock-warning';
import { DayPicker } from './day-picker';
import { DayTimes } from './day-times';
import { FeedDialog } from './feed-dialog';
import { IslamicDates } from './islamic-dates';
import { MoonNotice } from './moon-notice';
import { PlaceBar, PositionNotes } from './place-bar';
import { isShownDay, useLocalToday, useTimetable } from './use-timetable';

const OTHER_TIMINGS: [Timing, string][] = [
  ['Imsak', 'Imsak'],
  ['Sunrise', 'Sunrise'],
  ['Sunset', 'Sunset'],
  ['Firstthird', 'First third'],
  ['Midnight', 'Midnight'],
  ['Lastthird', 'Last third'],
];

const CLOCKS = [
  { value: '24', label: '24 hours' },
  { value: '12', label: '12 hours' },
];

function FastTimes({ suhoor, iftar, unsure }: Fast) {
  const { clock } = useTimetable();
  return (
    <div className="rounded-2xl bg-gilt-tint py-3 text-center">
      <dl className="grid grid-cols-2">
        {Object.entries({ 'Suhoor ends': suhoor, Iftar: iftar }).map(([label, at]) => (
          <div key={label}>
            <dt className="eyebrow text-gilt">{label}</dt>
            <dd className="text-2xl font-semibold tabular-nums">{clock(at)}</dd>
          </div>
        ))}
      </dl>
      {unsure && <p className="mt-1 px-3 text-sm">{unsure.note}</p>}
    </div>
  );
}

export default function PrayerTimesPage() {
  const today = useLocalToday();
  const { settings, clock, jumuah } = useTimetable();
  const { twelveHour } = useClockChoice();
  const isAway = usePlace(({ name }) => name !== '');
  const { filters, setView } = useListAddress<'day'>();
  const [subscribing, setSubscribing] = useState(false);
  const day = filters.day && isShownDay(filters.day) ? filters.day : today;
  const fast = fastOn(day, settings);
  // People stop eating at Imsak, so it must not be later than a suhoor that ends early for safety.
  const timings = { ...timingsOn(day, settings), ...(fast && { Imsak: fast.suhoor - IMSAK_LEAD }) };
  const dates = (
    <>
      {formatLongDay(day)}
      <span className="block font-medium text-gilt">{formatHijri(day, settings)}</span>
    </>
  );
  // Today is left out of the address, so that the page moves on at midnight.
  const show = (chosen: Day) => isShownDay(chosen) && setView('day', chosen === today ? '' : chosen);
  return (
    <Page title="Prayer Times" lead={dates} action={<DayPicker day={day} today={today} onChange={show} />}>
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-[3fr_2fr]">
        <div className="grid grid-cols-1 gap-3">
          <PlaceBar />
          {day === today && <MoonNotice />}
          {fast && <FastTimes {...fast} />}
          <div>
            <DayTimes day={day} />
            <ClockWarning />
          </div>
          <PositionNotes />
          {jumuah && (
            <Notice icon={Mosque} title={`Jumu’ah, Fridays at ${jumuah}`}>
              {settings.jumuahPlace && <bdi>{settings.jumuahPlace}</bdi>}
            </Notice>
          )}
          {!isConfirmedOn(day, settings) && (
            <Notice tone="warning" title={isAway ? 'Compare with a mosque near you' : 'Not yet confirmed'}>
              {!isAway && 'The committee has not compared these times with the mosque’s board. '}Fajr there may be about
              20 minutes earlier, so in Ramadan suhoor ends at the earliest Fajr of the usual methods.
            </Notice>
          )}
          <div className="px-1 text-sm">
            <Detail icon={MapPin} label="Place and method">
              {describeMethod(settings, [day])}
            </Detail>
          </div>
          <Later>
            <Rows>
              <RowLink
                to="/notifications"
                icon={Bell}
                label="Notifications"
                detail="A reminder before the prayers that you choose"
              />
              <RowLink
                to="/prayer-times/month"
                search={{ month: day.slice(0, 7) }}
                icon={CalendarRange}
                label="Month’s timetable"
                detail="Print it, or share it as a picture"
              />
              <RowLink
                to="/prayer-times/qibla"
                icon={Compass}
                label="Qibla"
                detail={describeBearing(qiblaBearing(settings))}
              />
              <RowButton
                icon={CalendarPlus}
                label="Add to your calendar"
                detail="It follows any change"
                onClick={() => setSubscribing(true)}
              />
            </Rows>
          </Later>
        </div>
        <Later>
          <div className="grid grid-cols-1 gap-4 lg:-mt-2">
            <Section title="Other times">
              <dl className="grid grid-cols-[repeat(auto-fit,minmax(max(5.5rem,30%),1fr))] gap-2">
                {OTHER_TIMINGS.map(([timing, label]) => (
                  <div key={timing} className="card px-1 py-3 text-center">
                    <dt className="text-sm text-muted">{label}</dt>
                    <dd className="text-lg font-semibold tabular-nums">{clock(timings[timing])}</dd>
                  </div>
                ))}
              </dl>
              <p className="mt-3 text-sm text-muted">
                Imsak is 10 minutes before {fast ? 'suhoor ends' : 'Fajr'}. Midnight and the thirds divide the night
                from sunset to sunrise.
              </p>
            </Section>
            <IslamicDates />
            <Choices
              label="Clock on this phone"
              options={CLOCKS}
              value={twelveHour ? '12' : '24'}
              onChange={(hours) => useClockChoice.setState({ twelveHour: hours === '12' })}
            />
          </div>
        </Later>
      </div>
      <Later>{subscribing && <FeedDialog onClose={() => setSubscribing(false)} />}</Later>
    </Page>
  );
}
