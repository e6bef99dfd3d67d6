import { persisted } from '@/data/store/persisted';
import { CLOCK_KEY } from '@/data/store/saved';

/** 12 or 24 hours: a choice of this phone, whoever is signed in. */
export const useClockChoice = persisted(CLOCK_KEY, (saved) => ({ twelveHour: saved?.twelveHour === true }));
