import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { SHIPPED, type Translation } from '@/domain/translations/translation';

/** The member's translation. Outside a component, call `useChosenTranslation.getState()`. */
export const useChosenTranslation = persisted<Translation>(`${MEMBER_PREFIX}translation`, (saved) =>
  readFields({ ...SHIPPED }, saved),
);
