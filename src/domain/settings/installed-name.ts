import { LIMITS } from '../core/limits';
import type { Settings } from './settings';

/** The label under the app's icon. With no short name, a long name goes by the acronym in it, or by its initials. */
export function installedName({ name, shortName }: Pick<Settings, 'name' | 'shortName'>): string {
  const acronym = name.match(/\(([A-Z]{2,})\)/)?.[1];
  const initials = name.replace(/\(.*?\)/g, '').match(/\b[A-Z]/g) ?? [];
  const labels = [shortName, name, acronym, initials.length > 1 ? initials.join('') : ''];
  return labels.find((label) => label && Array.from(label).length <= LIMITS.shortName) ?? 'Jamaa';
}
