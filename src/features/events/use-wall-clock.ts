import { useSettings } from '@/data/store/site';
import { wallClock } from '@/domain/core/zone';
import type { WallClock } from '@/domain/events/end';
import { useNow } from '@/features/core/clock';

export const useWallClock = (): WallClock => wallClock(useNow(), useSettings().timeZone);
