// Passes one member's records to another, for a merge. It works from the declarations, so it knows no feature.
import { collectionsWith, declarationOf } from '@/domain/core/collections';
import { KINDS, type KindName } from '@/domain/core/kinds';
import { featureOf } from '@/domain/core/registry';
import { serverPartOf } from '../server-part';
import { present } from '../support/records';
import { execute, select } from '../support/sql';
import { logChange } from '../sync/change-log';
import { signal } from '../sync/signals';

const PERSONAL = collectionsWith('personal').filter(({ option }) => option.field !== 'id');

/** Whether a merge would move something that gives rights, or once did. */
export function holdsGrantingRecords(app: core.App, member: string): boolean {
  return PERSONAL.some(
    ({ name, option, grantsRights }) =>
      grantsRights && app.countRecords(name, $dbx.hashExp({ [option.field]: member })) > 0,
  );
}

/** The relations to `users` in collections that a site added in the dashboard. Deleting the member could empty them. */
function moveOwnRelations(app: core.App, pair: { kept: string; removed: string }): void {
  const users = app.findCachedCollectionByNameOrId('users').id;
  for (const collection of Array.from(app.findAllCollections('base', 'auth'), present)) {
    const declared = declarationOf(collection.name)?.personal?.field;
    for (const field of Array.from(collection.fields) as core.RelationField[]) {
      if (field.type() !== 'relation' || field.collectionId !== users || field.name === declared) continue;
      const column = `[[${field.name}]]`;
      // With `replace`, one statement serves a single id and a JSON list of them.
      const sql = `UPDATE OR IGNORE {{${collection.name}}} SET ${column} = replace(${column}, {:removed}, {:kept})
        WHERE instr(${column}, {:removed}) AND NOT instr(${column}, {:kept})`;
      execute(app, sql, pair);
    }
  }
}

/**
 * In SQL, since invariants rightly keep a record's owner from changing, and hooks would send notices again. A record
 * that still clashes with a unique index, after its feature's `prepareMerge`, stays behind and goes with its member.
 */
export function moveRecords(app: core.App, kept: string, removed: string): void {
  const features = new Set(PERSONAL.map(({ name }) => present(featureOf('collections', name))));
  for (const feature of features) serverPartOf(feature).prepareMerge?.(app, kept, removed);

  const audiences = new Set<string>();
  for (const { name, option } of PERSONAL) {
    const where = `WHERE ${option.field} = {:removed}`;
    const moved = select(app, { id: '' }, `SELECT id FROM ${name} ${where}`, { removed });
    execute(app, `UPDATE OR IGNORE ${name} SET ${option.field} = {:kept} ${where}`, { kept, removed });
    if (!(name in KINDS)) continue;
    for (const { id } of moved) for (const audience of logChange(app, name as KindName, id)) audiences.add(audience);
  }
  for (const audience of audiences) signal(app, audience);
  moveOwnRelations(app, { kept, removed });
  for (const feature of features) serverPartOf(feature).finishMerge?.(app, kept);
}
