import { KINDS, type KindName } from '@/domain/core/kinds';
import type { Change } from '@/domain/core/protocol';
import { anyValuesOf, findAnyRecord } from '../support/records';
import { execute, select } from '../support/sql';
import { audiencesOf } from './audience';
import { sendFollowersAgain, setLastDays } from './last-day';

function publish(app: core.App, name: KindName, record: core.Record): { audiences: string[]; change: Change } | null {
  const { fields, onlyIf, redact, sort } = KINDS[name];
  if (onlyIf && !record.getBool(onlyIf)) return null;
  const stored = anyValuesOf(record, fields);
  const data = redact?.(stored) ?? stored;
  return {
    audiences: audiencesOf(app, name, record),
    change: { kind: name, id: record.id, sort: sort?.(data) ?? '', data },
  };
}

/**
 * Updates the change log for a record that was saved or deleted, and returns the audiences that have something new.
 * Call it inside the transaction that wrote the record.
 */
export function logChange(app: core.App, kind: KindName, id: string): string[] {
  const record = findAnyRecord(app, kind, id);
  const current = record && publish(app, kind, record);
  const held = select(
    app,
    { audience: '', change: '' },
    'SELECT audience, change FROM _jamaa_changes WHERE kind = {:kind} AND id = {:id} AND deleted = 0',
    { kind, id },
  );

  const logged: string[] = [];
  const write = (audience: string, change: Change): void => {
    const json = JSON.stringify(change);
    if (logged.length === 0 && held.some((row) => row.audience === audience && row.change === json)) return;
    if (record) sendFollowersAgain(app, kind, id);
    execute(
      app,
      `INSERT OR REPLACE INTO _jamaa_changes (kind, id, audience, deleted, change)
       VALUES ({:kind}, {:id}, {:audience}, {:deleted}, {:json})`,
      { kind, id, audience, deleted: Number('deleted' in change), json },
    );
    setLastDays(app, kind, 'id = {:id}', { id });
    logged.push(audience);
  };

  // Tombstones first, so that a phone in both the old and the new audience ends up with the record.
  for (const { audience } of held) {
    if (!current?.audiences.includes(audience)) write(audience, { kind, id, deleted: true });
  }
  if (current) for (const audience of current.audiences) write(audience, current.change);
  return logged;
}
