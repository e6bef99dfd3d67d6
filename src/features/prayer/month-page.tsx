import { ChevronLeft, ChevronRight, Share2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { addDays, dayNames } from '@/domain/core/calendar';
import { formatHijri } from '@/domain/prayer/hijri';
import { formatOccasionDay, occasionsFrom } from '@/domain/prayer/hijri-occasions';
import { describeMethod } from '@/domain/prayer/methods';
import { doubtNotes, monthSheet } from '@/domain/prayer/month-sheet';
import { PRAYERS } from '@/domain/prayer/names';
import { isConfirmedOn } from '@/domain/prayer/timetable';
import { Button, IconButton } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Page } from '@/ui/layout/page';
import { MonthTable } from './month-table';
import { ShareDialog } from './picture/share-dialog';
import { isShownDay, useLocalToday, useTimetable } from './use-timetable';

export default function MonthPage() {
  const today = useLocalToday();
  const { settings, jumuah, gathering } = useTimetable();
  const { filters, setView } = useListAddress<'month'>();
  const month = filters.month && isShownDay(`${filters.month}-01`) ? filters.month : today.slice(0, 7);
  const sheet = useMemo(() => monthSheet(month, settings), [month, settings]);
  const days = sheet.days.map(({ day }) => day);
  const [first = today, last = today] = [days[0], days.at(-1)];
  const title = `${dayNames(first).month} ${month.slice(0, 4)}`;
  const occasions = occasionsFrom(first, settings)
    .filter(({ day }) => day <= last)
    .map((occasion) => `${formatOccasionDay(occasion)}: ${occasion.name}`);
  const [sharing, setSharing] = useState(false);
  const hasIqama = sheet.days.some(({ day, timings }) =>
    PRAYERS.some((prayer) => gathering(day, prayer, timings[prayer])?.isJumuah === false),
  );
  const unconfirmed = sheet.days.filter(({ day }) => !isConfirmedOn(day, settings));
  const isMixed = unconfirmed.length < days.length;
  const step = (label: string, icon: typeof ChevronLeft, day: string) => (
    <IconButton
      look="secondary"
      icon={icon}
      label={label}
      disabled={!isShownDay(day)}
      onClick={() => setView('month', day.slice(0, 7))}
    />
  );
  const controls = (
    <div className="flex flex-wrap gap-2 print:hidden">
      {step('Previous month', ChevronLeft, addDays(first, -1))}
      {step('Next month', ChevronRight, addDays(last, 1))}
      <Button look="secondary" icon={Share2} onClick={() => setSharing(true)}>
        Share
      </Button>
      <PrintButton />
    </div>
  );
  return (
    <div className="[page:timetable] [print-color-adjust:exact] print:*:p-0 print:[&_h1]:text-2xl print:[&_h1+p]:m-0">
      <p dir="auto" className="hidden text-sm/tight font-semibold text-primary print:block">
        {settings.name}
      </p>
      <Page
        title={title}
        lead={
          <>
            <bdi>{settings.place}</bdi> · {[first, last].map((day) => formatHijri(day, settings)).join(' to ')}
          </>
        }
        back={{ to: '/prayer-times', label: 'Prayer Times' }}
        action={controls}
      >
        <div className="card @container overflow-clip max-sm:-mx-2 print:-mt-4 print:rounded-none">
          {/* Only with enlarged text: inside a scroller, the table's head cannot stick. */}
          <div className="relative @max-2xs:overflow-x-auto">
            <MonthTable sheet={sheet} today={today} label={`Prayer times for ${title}`} />
          </div>
        </div>
        <div className="mt-3 grid grid-cols-1 gap-1 text-sm text-muted print:mt-2 print:block print:text-[8pt]/tight print:*:inline print:*:pr-1">
          {hasIqama && <p>The adhan is in bold, and its iqama follows.</p>}
          {jumuah && (
            <p className="font-semibold text-ink">
              * Jumu’ah is at {jumuah}
              {settings.jumuahPlace && ', '}
              <bdi>{settings.jumuahPlace}</bdi>.
            </p>
          )}
          {sheet.hasSuhoor && (
            <p>
              Suhoor ends at the time shown
              {unconfirmed.some(({ fast }) => fast) &&
                `, ${isMixed ? 'which on computed days is ' : ''}the earliest Fajr of the usual methods`}
              .{sheet.hasIftar ? ' Iftar waits for sunset, which is after this Maghrib.' : ' Iftar is at Maghrib.'}
            </p>
          )}
          {doubtNotes(sheet).map((note) => (
            <p key={note}>{note}</p>
          ))}
          {occasions.length > 0 && <p>{occasions.join('. ')}.</p>}
          <p>Hijri dates are subject to sighting.</p>
          <p>
            <bdi>{describeMethod(settings, days)}</bdi>.
            {unconfirmed.length > 0 && ` ${isMixed ? 'That method is not' : 'Not'} yet confirmed by the committee.`}
          </p>
        </div>
        {sharing && <ShareDialog month={month} title={title} onClose={() => setSharing(false)} />}
      </Page>
    </div>
  );
}
