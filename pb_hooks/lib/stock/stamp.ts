import { DAY } from '@/domain/core/calendar';
import type { Stamp } from '@/domain/shop/stamp';
import { isSigned, sign } from '../core/support/signatures';

/** A phone's word for when something happened. Now, if that is missing, in the future or over a year ago. */
export function believableTime(claimed = ''): string {
  const [at, now] = [Date.parse(claimed), Date.now()];
  return new Date(at <= now && at > now - 365 * DAY ? at : now).toISOString();
}

/** The stamp that this write got before a restore, if we signed it. Otherwise a new one. */
export function stampFor(app: core.App, id: string, earlier: Stamp | null | undefined, claimed?: string): Stamp {
  const at = earlier && isSigned(app, ['stamp', id, earlier.at], earlier.seal) ? earlier.at : believableTime(claimed);
  return { at, seal: sign(app, ['stamp', id, at]) };
}
