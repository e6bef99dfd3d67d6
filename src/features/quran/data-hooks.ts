import type { DataHooks } from '@/data/session/feature-hooks';
import { keepComingVerses } from './coming-verses';
import { receiveReading, sendReading, useReading } from './reading/own-reading';
import { followChanges } from './translations/follow-changes';

export default {
  afterPull: (reply) => Promise.all([receiveReading(reply), followChanges().then(keepComingVerses)]),
  onWake: sendReading,
  countUnsent: () => Number(useReading.getState().unsent),
} satisfies DataHooks;
