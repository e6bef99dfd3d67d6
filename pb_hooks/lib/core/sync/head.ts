import type { KindName } from '@/domain/core/kinds';
import { select, selectText } from '../support/sql';

/** The change log's latest sequence number. SQLite has one writer at a time, so the numbers commit in order. */
export function headSeq(app: core.App): number {
  return Number(selectText(app, 'SELECT COALESCE(MAX(seq), 0) FROM _jamaa_changes'));
}

export function wasDeleted(app: core.App, kind: KindName, id: string): boolean {
  const rows = select(app, { deleted: 0 }, 'SELECT deleted FROM _jamaa_changes WHERE kind = {:kind} AND id = {:id}', {
    kind,
    id,
  });
  return rows.length > 0 && rows.every((row) => row.deleted);
}
