import type { WallClock } from '@/domain/events/end';
import { clockIn, readSettings } from '../core/support/settings';

export function nowOf(app: core.App): WallClock {
  const { today, timeOf } = clockIn(readSettings(app).timeZone);
  return { day: today, time: timeOf(Date.now()) };
}

/** SQL for the opposite of `isOver`, on the table `events`. It takes `nowOf` as its parameters. */
export const NOT_OVER = `IIF(events.endDate = '', events.date, events.endDate) || ' '
  || IIF(events.endTime = '', '24:00', events.endTime) > {:day} || ' ' || {:time}`;
