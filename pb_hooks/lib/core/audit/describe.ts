import type { AuditLine } from '@/domain/core/audit';
import { declarationOf } from '@/domain/core/collections';
import { wholeValuesOf } from '../support/whole-values';

type Query = Partial<Record<string, string>>;

/** The id of the member whose account, order or message this is. */
function ownerOf(record: core.Record): string {
  const personal = declarationOf(record.collection().name)?.personal;
  // Such a record only notes who made it.
  return !personal || personal.whenMemberGoes === 'unlink' ? '' : record.getString(personal.field);
}

export function describeDeletion(record: core.Record, query: Query = {}): AuditLine {
  const { name } = record.collection();
  const words = record.isSuperuser()
    ? `the superuser ${record.email()}`
    : declarationOf(name)?.audit?.name?.(wholeValuesOf(record), query);
  return ['deletion', `Deleted ${words ?? `a record of ${name}`}`, ownerOf(record)];
}

/** `before` is blank for a new record. */
export function describeEdit(before: core.Record, now: core.Record): AuditLine[] {
  if (now.isSuperuser()) return [['role', `${before.email() ? 'Changed' : 'Made'} the superuser ${now.email()}`]];
  const lines = declarationOf(now.collection().name)?.audit?.edits?.(wholeValuesOf(before), wholeValuesOf(now));
  return (lines ?? []).filter((line) => line !== false).map(([topic, what]) => [topic, what, ownerOf(now)]);
}
