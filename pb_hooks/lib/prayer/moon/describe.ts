import type { AuditLine } from '@/domain/core/audit';
import { type Day, formatDay } from '@/domain/core/calendar';
import { monthNear } from '@/domain/prayer/hijri';
import { announcedFor, fullMonthName } from '@/domain/prayer/moons';

const MOST_LISTED = 6;

export function describeMoons(was: Day[], is: Day[]): AuditLine {
  const announced = is
    .filter((first) => !was.includes(first))
    .map((first) => `${fullMonthName(monthNear(first))} begins on ${formatDay(first)}`);
  const withdrawn = was
    .filter((first) => !is.includes(first) && !announcedFor(monthNear(first), is))
    .map((first) => `withdrew the start of ${fullMonthName(monthNear(first))}`);
  const changes = [...announced, ...withdrawn];
  const more = changes.length > MOST_LISTED ? ` and ${changes.length - MOST_LISTED} more` : '';
  return ['settings', `Changed the Hijri months: ${changes.slice(0, MOST_LISTED).join('; ')}${more}`];
}
