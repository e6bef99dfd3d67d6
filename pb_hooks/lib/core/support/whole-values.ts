import { declarationOf } from '@/domain/core/collections';
import type { Fields } from '@/domain/core/fields';
import { anyValuesOf } from './records';

/** All the record's declared fields as plain values, which is what a declaration's functions are passed. */
export function wholeValuesOf(record: core.Record): Fields & { id: string } {
  const { fields, serverFields } = declarationOf(record.collection().name) ?? {};
  return { ...anyValuesOf(record, { ...fields, ...serverFields }), id: record.id };
}
