import { formatEnd } from '@/domain/events/end';
import { type EventDetails, formatEventTime } from '@/domain/events/event';
import { useClockChoice } from '@/features/core/clock-choice';

export function EventTime({ event }: { event: EventDetails }) {
  const { twelveHour } = useClockChoice();
  return [formatEventTime(event, twelveHour), formatEnd(event, twelveHour)].filter(Boolean).join(', ');
}
