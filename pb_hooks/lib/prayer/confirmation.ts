import { METHOD_BASIS } from '@/domain/prayer/methods';
import { recordOf } from '../core/support/records';

/**
 * `methodConfirmed` is about one method at one place, so it is reset when either changes. The app's form can confirm
 * again in the same save. The dashboard cannot: it sends every field back, so its `true` means nothing.
 */
export function resetMethodConfirmation(e: core.RecordRequestEvent): void {
  const record = recordOf(e, 'settings');
  const before = record.original();
  const changed = METHOD_BASIS.some((field) => String(record.get(field)) !== String(before.get(field)));
  const renewed = !e.hasSuperuserAuth() && e.requestInfo().body.methodConfirmed === true;
  if (changed && before.getBool('methodConfirmed') && !renewed) record.set('methodConfirmed', false);
  e.next();
}
