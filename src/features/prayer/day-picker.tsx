import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { addDays, type Day, formatDay } from '@/domain/core/calendar';
import { Button, IconButton } from '@/ui/controls/button';
import { DAYS, isShownDay } from './use-timetable';

interface PickerProps {
  day: Day;
  today: Day;
  onChange(day: Day): void;
}

function openCalendar(field: HTMLInputElement | null): void {
  field?.focus();
  if (navigator.userActivation?.isActive) field?.showPicker();
}

/** A button until it is wanted: the browser takes longer over its first date field than over the rest of the screen. */
function DayField({ day, today, onChange }: PickerProps) {
  const [isWanted, setIsWanted] = useState(false);
  // A half-typed date is often invalid, and the field must not be reset while it is.
  const [typing, setTyping] = useState<string>();
  if (!isWanted) {
    return (
      <Button look="quiet" icon={CalendarDays} className="px-2!" onClick={() => setIsWanted(true)}>
        <span className="sr-only">Choose a day:</span> <span className="text-ink">{formatDay(day, today)}</span>
      </Button>
    );
  }
  return (
    <input
      ref={openCalendar}
      type="date"
      aria-label="Day"
      {...DAYS}
      value={typing ?? day}
      className="min-h-11 max-w-full rounded-xl px-1 font-semibold dark:scheme-dark"
      onBlur={() => setTyping(undefined)}
      onChange={({ target: { value } }) => {
        setTyping(isShownDay(value) ? undefined : value);
        onChange(value);
      }}
    />
  );
}

export function DayPicker({ day, today, onChange }: PickerProps) {
  return (
    <div className="card flex items-center justify-between p-0.5 max-sm:w-full">
      <IconButton icon={ChevronLeft} label="Previous day" onClick={() => onChange(addDays(day, -1))} />
      <div className="flex min-w-0 flex-1 flex-wrap items-center justify-around">
        <DayField day={day} today={today} onChange={onChange} />
        <Button look="quiet" className="px-2!" disabled={day === today} onClick={() => onChange(today)}>
          Today
        </Button>
      </div>
      <IconButton icon={ChevronRight} label="Next day" onClick={() => onChange(addDays(day, 1))} />
    </div>
  );
}
