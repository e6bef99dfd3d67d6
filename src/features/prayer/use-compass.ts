import { useEffect, useState } from 'react';
import { headingOf, turnBetween } from '@/domain/prayer/qibla';

/** A phone with no compass often fires no event at all, so wait only this long for one. */
const PATIENCE = 2000;
const EVENTS = ['deviceorientationabsolute', 'deviceorientation'] as const;

export type Compass =
  { state: 'waiting' | 'ask' | 'refused' | 'none' } | { state: 'live'; heading: number; flat: boolean };

const permission = () => globalThis.DeviceOrientationEvent as { requestPermission?(): Promise<string> } | undefined;

/** The phone's heading, and a way to ask for it where the browser wants a tap first, as iPhones do. */
export function useCompass(): [Compass, () => Promise<void>] {
  const [compass, setCompass] = useState<Compass>({ state: 'waiting' });
  const [allowed, setAllowed] = useState(false);

  useEffect(() => {
    function read(event: Event): void {
      const reading = headingOf(event as DeviceOrientationEvent, screen.orientation?.angle ?? 0);
      if (!reading) return;
      setCompass((before) => {
        // The angle is not wrapped at 360, so that the dial never spins the long way round.
        const from = before.state === 'live' ? before.heading : 0;
        const heading = Math.round(from + turnBetween(from, reading.heading));
        const same = before.state === 'live' && before.heading === heading && before.flat === reading.flat;
        return same ? before : { state: 'live', heading, flat: reading.flat };
      });
    }
    const state = !allowed && permission()?.requestPermission ? 'ask' : 'none';
    const timer = setTimeout(() => setCompass((now) => (now.state === 'waiting' ? { state } : now)), PATIENCE);
    for (const name of EVENTS) addEventListener(name, read);
    return () => {
      clearTimeout(timer);
      for (const name of EVENTS) removeEventListener(name, read);
    };
  }, [allowed]);

  async function ask(): Promise<void> {
    const granted =
      (await permission()
        ?.requestPermission?.()
        .catch(() => 'denied')) === 'granted';
    setCompass({ state: granted ? 'waiting' : 'refused' });
    setAllowed(granted);
  }
  return [compass, ask];
}
