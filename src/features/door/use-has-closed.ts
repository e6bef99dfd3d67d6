import { useSettings } from '@/data/store/site';
import { wallClock } from '@/domain/core/zone';
import { OPEN_AFTER_THE_END } from '@/domain/door/routes';
import { isOver, type Span } from '@/domain/events/end';
import { useNow } from '@/features/core/clock';

/** Whether an event's door has closed, for a phone that has no list to say so. */
export function useHasClosed(event: Span | null | undefined): boolean {
  const earlier = wallClock(useNow() - OPEN_AFTER_THE_END, useSettings().timeZone);
  return Boolean(event && isOver(event, earlier));
}
