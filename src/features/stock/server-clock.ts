// Whether a recount has seen a sale goes by their times, which come from different phones, and those can be wrong.
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { MINUTE } from '@/domain/core/calendar';
import { readFields } from '@/domain/core/fields';

const useClock = persisted(`${MEMBER_PREFIX}server-clock`, (saved) => readFields({ ahead: 0, pulledAt: 0 }, saved));

export function noteServerTime(now: number): void {
  const ahead = now - Date.now();
  // A smaller difference may be only the time that the pull took.
  useClock.setState({ ahead: Math.abs(ahead) > MINUTE ? ahead : 0, pulledAt: now });
}

/** In ISO form. Never before the last pull, since a flat battery can set a phone's clock back by years. */
export function serverTime(): string {
  const { ahead, pulledAt } = useClock.getState();
  return new Date(Math.max(Date.now() + ahead, pulledAt)).toISOString();
}
