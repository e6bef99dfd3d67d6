import type { Settings } from '@/domain/settings';
import { persisted } from './device/persisted';
import { SITE_KEY } from './device/saved';
import { newestSite } from './site-copy';

/** What is public about the association. It is ready before the store opens, so prayer times never wait. */
export const useSite = persisted(SITE_KEY, newestSite);

export function useSettings(): Settings {
  return useSite((site) => site.settings);
}
