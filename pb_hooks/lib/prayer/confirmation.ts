import { METHOD_BASIS } from '@/domain/prayer/methods';
import { recordOf } from '../core/support/records';

/**
 * A confirmation is of one method at one place, and lapses when either changes. The app's form can confirm
 * anew in the same save. The dashboard sends every field back, so there a tick left standing says nothing.
 */
export function lapseConfirmation(e: core.RecordRequestEvent): void {
  const record = recordOf(e, 'settings');
  const before = record.original();
  const changed = METHOD_BASIS.some((field) => String(record.get(field)) !== String(before.get(field)));
  const renewed = !e.hasSuperuserAuth() && e.requestInfo().body.methodConfirmed === true;
  if (changed && before.getBool('methodConfirmed') && !renewed) record.set('methodConfirmed', false);
  e.next();
}
