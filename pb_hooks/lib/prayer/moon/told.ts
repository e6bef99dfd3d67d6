import type { HijriMonth } from '@/domain/prayer/hijri';
import { withdrawPush } from '../../core/push/queue';
import { readNote, writeNote } from '../../core/support/notes';

/** The tag of a month's push, and the name of the note which says that it was sent. */
export const moonTag = (month: HijriMonth): string => `moon ${month}`;

/** When a month's day changes, a push that is still waiting is wrong, and members may be told again. */
export function forgetTelling(app: core.App, month: HijriMonth): void {
  if (!readNote(app, moonTag(month))) return;
  withdrawPush(app, moonTag(month));
  writeNote(app, moonTag(month), '');
}
