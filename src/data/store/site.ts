import type { Settings } from '@/domain/settings/settings';
import { persisted } from './persisted';
import { SITE_KEY } from './saved';
import { newestSite } from './site-copy';

/** What is public about the association. It is ready before the store opens, so prayer times never wait. */
export const useSite = persisted(SITE_KEY, newestSite);

export function useSettings(): Settings {
  return useSite((site) => site.settings);
}
