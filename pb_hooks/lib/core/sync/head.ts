import type { KindName } from '@/domain/core/kinds';
import { select, selectText } from '../support/sql';

/** The newest stamp. SQLite has one writer at a time, so stamps commit in their own order and none is skipped. */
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
