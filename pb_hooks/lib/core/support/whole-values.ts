import { declarationOf } from '@/domain/core/collections';
import type { Fields } from '@/domain/core/fields';
import { anyValuesOf } from './records';

/** Every declared field, as the functions in a declaration are given a record. */
export function wholeValuesOf(record: core.Record): Fields & { id: string } {
  const { fields, serverFields } = declarationOf(record.collection().name) ?? {};
  return { ...anyValuesOf(record, { ...fields, ...serverFields }), id: record.id };
}
