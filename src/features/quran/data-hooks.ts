import type { DataHooks } from '@/data/session/feature-hooks';
import { today, useSite } from '@/data/store/site';
import { keepComingVerses } from './choose-verse';

export default {
  afterPull: () => keepComingVerses(today(), useSite.getState().settings.dailyVerses),
} satisfies DataHooks;
