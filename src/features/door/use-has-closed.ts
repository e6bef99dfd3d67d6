import { useSettings } from '@/data/store/site';
import { wallClock } from '@/domain/core/zone';
import { OPEN_AFTER_THE_END } from '@/domain/door/routes';
import { isOver, type Span, type WallClock } from '@/domain/events/end';
import { useNow } from '@/features/core/clock';

/** A door has closed if its event was over at this time. */
export const useClosingClock = (): WallClock => wallClock(useNow() - OPEN_AFTER_THE_END, useSettings().timeZone);

/** Whether an event's door has closed, for a phone that has no list to say so. */
export function useHasClosed(event: Span | null | undefined): boolean {
  const earlier = useClosingClock();
  return Boolean(event && isOver(event, earlier));
}
