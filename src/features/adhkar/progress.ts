import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';

/** One morning's or evening's. `last` is the text last counted. `left` is how many are unfinished, for the home page. */
export const PROGRESS = { day: '', counts: {} as Record<string, number>, last: '', left: 0 };

/** Worship is private: this is never sent, and goes from the phone at sign-out. */
export const useProgress = persisted(`${MEMBER_PREFIX}adhkar`, (saved) => ({
  morning: readFields(PROGRESS, saved?.morning),
  evening: readFields(PROGRESS, saved?.evening),
}));
