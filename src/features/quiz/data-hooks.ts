import type { DataHooks } from '@/data/session/feature-hooks';
import { useRuns } from './runs';

export default { countUnsent: () => useRuns.getState().runs.length } satisfies DataHooks;
