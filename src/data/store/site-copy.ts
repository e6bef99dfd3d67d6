import { isObject, readFields } from '@/domain/core/fields';
import { DEFAULT_SETTINGS, NO_SERVICES, type Services, type Settings } from '@/domain/settings/settings';

export interface Site {
  settings: Settings;
  services: Services;
  memberCount: number;
  /** The page's own block as it was when the server last answered; that answer is known to be the later one. */
  outranks: string;
}

export function pageBlock(): string {
  return globalThis.document?.getElementById('site')?.textContent ?? '';
}

function readBlock(text: string): Record<string, unknown> | undefined {
  try {
    const block: unknown = JSON.parse(text);
    return isObject(block) ? block : undefined;
  } catch {
    return undefined;
  }
}

const updatedOf = (site: Record<string, unknown> | undefined): string =>
  isObject(site?.settings) ? String(site.settings.updated) : '';

/** The newer of the phone's copy and the one that the server wrote into the page, which the worker may have kept. */
export function newestSite(saved: Record<string, unknown> | undefined): Site {
  const text = pageBlock();
  const block = readBlock(text);
  const savedWins = saved && (!block || saved.outranks === text || updatedOf(saved) > updatedOf(block));
  const newest = savedWins ? saved : block;
  return {
    ...readFields({ memberCount: 0, outranks: '' }, saved),
    settings: readFields(DEFAULT_SETTINGS, newest?.settings),
    services: readFields(NO_SERVICES, newest?.services),
  };
}
