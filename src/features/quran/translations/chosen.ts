import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { SHIPPED, type Translation } from '@/domain/translations/translation';

/**
 * The member's translation: a copy of its record, so that no verse waits for the store to open. Outside a component,
 * call `useChosenTranslation.getState()`. The day's ayah reads this key too.
 */
export const useChosenTranslation = persisted<Translation>(`${MEMBER_PREFIX}translation`, (saved) =>
  readFields(SHIPPED, saved),
);
