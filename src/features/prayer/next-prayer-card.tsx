import { Link } from '@tanstack/react-router';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PrayerGlance } from '@/domain/prayer/glance';
import { PRAYERS } from '@/domain/prayer/names';

interface CardProps {
  glance?: PrayerGlance;
  /** Given away from campus. */
  onBack?: (() => void) | undefined;
  children?: ReactNode;
}

/** Prerendered without a `glance`: the first-paint script then writes one into the slots. */
export function NextPrayerCard({ glance, onBack, children }: CardProps) {
  const slot = (name: keyof PrayerGlance, blank = '\u00a0') => ({
    'data-slot': name,
    children: glance?.[name] ?? blank,
  });
  return (
    <section
      aria-label="Next prayer"
      className="rounded-3xl border border-on-deep/15 bg-[color-mix(in_srgb,var(--color-deep),#000_22%)] p-4 lg:p-6"
    >
      <div className="flex items-center justify-between gap-x-2">
        <p className="eyebrow text-gold" {...slot('heading')} />
        <Link
          to="/prayer-times/place"
          className="-my-4 flex min-h-11 min-w-11 flex-1 items-center justify-end gap-1 text-sm"
        >
          <MapPin className="size-4 shrink-0 text-gold" />
          <bdi className="truncate" {...slot('place')} />
        </Link>
      </div>
      <div className="mt-1 flex flex-wrap items-baseline justify-between gap-x-4 text-[2.5rem]/tight tracking-tight lg:text-5xl/tight">
        <p className="font-bold" {...slot('next')} />
        <p className="font-light tabular-nums">
          <span {...slot('time')} />
          <span className="ml-1 text-lg font-normal empty:hidden" {...slot('half', '')} />
        </p>
      </div>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <p role="timer" className="text-lg font-semibold text-gold" {...slot('countdown')} />
        <p className="text-[0.9375rem] tabular-nums" {...slot('iqama', '')} />
      </div>
      <div className="mt-3 flex flex-wrap justify-between gap-x-3 rounded-xl bg-on-deep/10 px-3 py-2 has-[>:first-child:empty]:hidden">
        <p className="font-semibold tabular-nums" {...slot('fast', '')} />
        <p className="font-semibold text-gold" {...slot('fastLeft', '')} />
        <p className="w-full text-xs text-on-deep-muted" {...slot('fastNote', '')} />
      </div>
      {children}
      <ul className="mt-3 flex flex-wrap gap-0.5 border-t border-on-deep/15 pt-3 text-center">
        {PRAYERS.map((prayer) => (
          <li
            key={prayer}
            data-prayer={prayer}
            aria-current={glance?.prayer === prayer || undefined}
            className="group flex-1 rounded-xl px-1 py-1.5 aria-[current]:bg-gold aria-[current]:text-deep"
          >
            <p className="text-xs text-on-deep-muted group-aria-[current]:text-deep">{prayer}</p>
            <p className="text-[0.9375rem] font-semibold tabular-nums" {...slot(prayer)} />
          </li>
        ))}
      </ul>
      <p className="mt-3 text-center text-sm text-on-deep-muted" {...slot('dates')} />
      <button
        type="button"
        data-slot="back"
        className="-mb-3 block min-h-11 w-full text-sm font-semibold text-gold empty:hidden"
        onClick={onBack}
      >
        {onBack && 'Back to campus'}
      </button>
    </section>
  );
}
