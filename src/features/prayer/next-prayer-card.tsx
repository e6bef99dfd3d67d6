import { Link } from '@tanstack/react-router';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PrayerGlance } from '@/domain/prayer/glance';
import { PRAYERS } from '@/domain/prayer/names';

interface CardProps {
  glance: PrayerGlance;
  isAway: boolean;
  onBack(): void;
  children?: ReactNode;
}

export function NextPrayerCard({ glance, isAway, onBack, children }: CardProps) {
  return (
    <section
      aria-label="Next prayer"
      className="rounded-3xl border border-on-deep/15 bg-[color-mix(in_srgb,var(--color-deep),#000_22%)] p-4 lg:p-6"
    >
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <p className="eyebrow text-gold">{glance.heading}</p>
        <Link
          to="/prayer-times/place"
          className="my-[calc(0.5rem-22px)] flex min-h-11 min-w-11 grow basis-[4rem] items-center justify-end gap-1 text-sm"
        >
          <MapPin className="size-4 shrink-0 text-gold" />
          <bdi className="truncate">{glance.place}</bdi>
        </Link>
      </div>
      <div className="mt-1 flex flex-wrap items-baseline justify-between gap-x-4 text-[2.5rem]/tight tracking-tight lg:text-5xl/tight">
        <p className="font-bold">{glance.next}</p>
        <p className="font-light tabular-nums">
          {glance.time}
          {glance.half && <span className="ml-1 text-lg font-normal">{glance.half}</span>}
        </p>
      </div>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <p role="timer" data-until={glance.nextAt} className="text-lg font-semibold text-gold">
          {glance.countdown}
        </p>
        <p className="text-[0.9375rem] tabular-nums">{glance.iqama}</p>
      </div>
      {glance.fast && (
        <div className="mt-3 flex flex-wrap justify-between gap-x-3 rounded-xl bg-on-deep/10 px-3 py-2">
          <p className="font-semibold tabular-nums">{glance.fast}</p>
          <p data-until={glance.fastAt} className="font-semibold text-gold">
            {glance.fastLeft}
          </p>
          <p className="w-full text-xs text-on-deep-muted">{glance.fastNote}</p>
        </div>
      )}
      {children}
      <ul className="mt-3 flex flex-wrap gap-0.5 border-t border-on-deep/15 pt-3 text-center">
        {PRAYERS.map((prayer) => (
          <li
            key={prayer}
            aria-current={glance.prayer === prayer || undefined}
            className="group flex-1 rounded-xl px-1 py-1.5 aria-[current]:bg-gold aria-[current]:text-deep"
          >
            <p className="text-xs text-on-deep-muted group-aria-[current]:text-deep">{prayer}</p>
            <p className="text-[0.9375rem] font-semibold tabular-nums">{glance[prayer]}</p>
          </li>
        ))}
      </ul>
      <p className="mt-3 text-center text-sm text-on-deep-muted">{glance.dates}</p>
      {isAway && (
        <button type="button" className="-mb-3 block min-h-11 w-full text-sm font-semibold text-gold" onClick={onBack}>
          Back to campus
        </button>
      )}
    </section>
  );
}
