import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { PUSH_CHOICES } from '@/domain/notifications/choices';

/** What the member chose on this phone. */
export const usePushChoices = persisted(`${MEMBER_PREFIX}push`, (saved) => readFields(PUSH_CHOICES, saved));

/** What the server was last told: the `choices`, as JSON, and under what `circumstances`. */
export const useToldServer = persisted(`${MEMBER_PREFIX}pushTold`, (saved) =>
  readFields({ choices: '', circumstances: '' }, saved),
);
