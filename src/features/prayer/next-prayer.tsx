import { useMemo } from 'react';
import { prayerGlance } from '@/domain/prayer/glance';
import { AT_CAMPUS } from '@/domain/prayer/place';
import { useNow } from '@/features/core/clock';
import { useClockChoice } from '@/features/core/clock-choice';
import { useLocalSettings, usePlace } from '@/features/core/place';
import { ClockWarning } from './clock-warning';
import { NextPrayerCard } from './next-prayer-card';

export function NextPrayer() {
  const now = useNow();
  const settings = useLocalSettings();
  const { twelveHour } = useClockChoice();
  const isAway = usePlace().name !== '';
  return (
    <NextPrayerCard
      glance={useMemo(() => prayerGlance(now, settings, twelveHour), [now, settings, twelveHour])}
      isAway={isAway}
      onBack={() => usePlace.setState(AT_CAMPUS)}
    >
      <ClockWarning />
    </NextPrayerCard>
  );
}
