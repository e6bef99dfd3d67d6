import { Link } from '@tanstack/react-router';
import { CalendarClock } from 'lucide-react';
import { counted } from '@/domain/core/counted';
import { daysOfMonth } from '@/domain/prayer/month-sheet';
import { PRAYERS } from '@/domain/prayer/names';
import { type Column, type TimetableMonth, valueOn } from '@/domain/prayer/timetable';
import { IQAMAS, monthName } from '@/domain/prayer/timetable-days';
import { DeleteButton } from '@/ui/admin/delete-button';
import { Empty } from '@/ui/feedback/states';
import { Section } from '@/ui/layout/section';
import { changeTimetable } from './change-timetable';

const DELETION = {
  warning: 'Those days go back to computed times, and to the iqamas of the prayer settings.',
  failed: 'Not deleted',
};

/** `Adhan and iqama every day`, `Adhan every day, iqama on 12 days`, `Only iqama on 1 day` */
function describeMonth(held: TimetableMonth): string {
  const days = daysOfMonth(held.month);
  const [adhan, iqama] = [PRAYERS, IQAMAS].map((columns: readonly Column[]) => {
    const { length } = days.filter((day) => columns.some((column) => valueOn(day, column, [held]) !== undefined));
    return length > 0 && (length === days.length ? 'every day' : `on ${counted(length, 'day')}`);
  });
  if (!adhan) return iqama ? `Only iqama ${iqama}` : 'Only sunrise';
  if (!iqama) return `Only adhan ${adhan}`;
  return adhan === iqama ? `Adhan and iqama ${adhan}` : `Adhan ${adhan}, iqama ${iqama}`;
}

export function HeldMonths({ timetable }: { timetable: TimetableMonth[] }) {
  if (timetable.length === 0)
    return (
      <Empty icon={CalendarClock} title="Every day is computed">
        Choose a file with a row for each day and a column for each prayer. Adhans and iqamas can come together or
        apart.
      </Empty>
    );
  // Only the months that were shown, and not one that someone else has just imported.
  const remove = (months: TimetableMonth[]) => () =>
    changeTimetable((stored) => stored.filter(({ month }) => !months.some((gone) => gone.month === month)));
  const deleteAll = timetable.length > 1 && (
    <DeleteButton
      {...DELETION}
      what="timetable"
      label="Delete all"
      name={counted(timetable.length, 'month')}
      done="Timetable deleted"
      onDelete={remove(timetable)}
    />
  );
  return (
    <Section title="Months held" action={deleteAll}>
      <ul aria-label="Months held" className="card divide-y divide-line">
        {timetable.map((held) => (
          <li key={held.month} className="flex items-center gap-2 py-1.5 pr-1.5 pl-4 sm:pl-6">
            <Link to="/prayer-times/month" search={{ month: held.month }} className="min-h-11 min-w-0 flex-1">
              <span className="block font-semibold text-primary">{monthName(held.month)}</span>
              <span className="block text-sm text-muted">{describeMonth(held)}</span>
            </Link>
            <DeleteButton
              {...DELETION}
              what="month"
              name={monthName(held.month)}
              done="Month deleted"
              onDelete={remove([held])}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}
