import { useId } from 'react';
import { formatDay } from '@/domain/core/calendar';
import { METHODS } from '@/domain/prayer/methods';
import { timingsOn } from '@/domain/prayer/times';
import type { PrayerReading } from './prayer-values';

const OFFERED = [
  ...Object.entries(METHODS).map(([method, { name, fajrAngle, ishaAngle, ishaMinutes }]) => ({
    method,
    name,
    rule: `${fajrAngle}° and ${ishaMinutes ? `${ishaMinutes.usual} min` : `${ishaAngle}°`}`,
  })),
  { method: 'custom', name: 'Your own angles', rule: '' },
];

interface MethodPreviewProps extends Pick<PrayerReading, 'settings' | 'clock'> {
  onChange(method: string): void;
}

/** The methods differ only in Fajr and Isha, so those are set side by side. A row is its method's radio button. */
export function MethodPreview({ settings, clock, onChange }: MethodPreviewProps) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label="Method" className="-mx-2 grid grid-cols-1 gap-1">
      <p aria-hidden="true" className="eyebrow flex flex-wrap justify-end gap-x-2 px-3 text-muted">
        <span className="grow basis-[6rem]">{clock && formatDay(clock.today)}</span>
        <span className="w-[2.75rem] text-right">Fajr</span>
        <span className="w-[2.75rem] text-right">Isha</span>
      </p>
      {OFFERED.map((offer) => {
        const chosen = offer.method === settings.method;
        const known = clock && (chosen || offer.rule);
        const timings = known
          ? timingsOn(clock.today, { ...settings, method: offer.method, timetable: [] })
          : undefined;
        return (
          <label
            key={offer.method}
            className="flex min-h-12 cursor-pointer flex-wrap items-center justify-end gap-x-2 rounded-xl px-3 py-2 hover:bg-sunken has-checked:bg-tint"
          >
            <input
              type="radio"
              name={name}
              checked={chosen}
              className="size-5 shrink-0 accent-primary"
              onChange={() => onChange(offer.method)}
            />
            <span className="min-w-0 grow basis-[5.5rem] text-sm">
              <span className="block font-semibold">{offer.name}</span>
              <span className="text-muted">{offer.rule}</span>
            </span>
            {(['Fajr', 'Isha'] as const).map((prayer) => (
              <span key={prayer} className="w-[2.75rem] shrink-0 text-right font-semibold tabular-nums">
                <span className="sr-only"> {prayer} </span>
                {timings ? clock?.timeOf(timings[prayer]) : '–'}
              </span>
            ))}
          </label>
        );
      })}
    </div>
  );
}
