import { useClockChoice } from '@/data/store/clock-choice';
import { formatEventTime } from '@/domain/events/event';

export function EventTime({ event }: { event: Parameters<typeof formatEventTime>[0] }) {
  return formatEventTime(event, useClockChoice().twelveHour);
}
