import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';

/** Where the member stopped reading; surah 0 until they have begun. `entry` is the history entry that set it. */
export const useBookmark = persisted(`${MEMBER_PREFIX}bookmark`, (saved) =>
  readFields({ surah: 0, verse: 1, entry: '' }, saved),
);
