import { useMemo } from 'react';
import { persisted } from '@/data/store/persisted';
import { PLACE_KEY } from '@/data/store/saved';
import { useSettings } from '@/data/store/site';
import { readFields } from '@/domain/core/fields';
import { AT_CAMPUS, settingsAt } from '@/domain/prayer/place';
import type { Settings } from '@/domain/settings/settings';

/** Where the member says that they are. It stays on this phone, and goes when they sign out. */
export const usePlace = persisted(PLACE_KEY, (saved) => readFields(AT_CAMPUS, saved));

/** For what follows the sun where the member is. Everything else takes `useSettings`, and the association's clock. */
export function useLocalSettings(): Settings {
  const [settings, place] = [useSettings(), usePlace()];
  return useMemo(() => settingsAt(settings, place), [settings, place]);
}
