import { formatEventTime } from '@/domain/events/event';
import { useClockChoice } from '@/features/core/clock-choice';

export function EventTime({ event }: { event: Parameters<typeof formatEventTime>[0] }) {
  return formatEventTime(event, useClockChoice().twelveHour);
}
