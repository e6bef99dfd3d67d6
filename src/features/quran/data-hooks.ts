import type { DataHooks } from '@/data/session/feature-hooks';
import { today, useSite } from '@/data/store/site';
import { keepComingVerses } from './choose-verse';
import { receiveReading, sendReading, useReading } from './reading/own-reading';

export default {
  afterPull: (reply) =>
    Promise.all([receiveReading(reply), keepComingVerses(today(), useSite.getState().settings.dailyVerses)]),
  onWake: sendReading,
  countUnsent: () => Number(useReading.getState().unsent),
} satisfies DataHooks;
