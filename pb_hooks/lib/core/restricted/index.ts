import { type CollectionName, collectionsWith, declarationOf } from '@/domain/core/collections';
import type { Kind } from '@/domain/core/declare';
import { followersOf, KINDS, type KindName } from '@/domain/core/kinds';
import { groupFieldOf, groupPathOf } from '@/domain/core/restricted';
import { editedRuleProblem } from '../access/edited-rules';
import { groupOf, isInGroup } from '../access/groups';
import { hideTitlesOf } from '../audit/subjects';
import { keepPushesTo } from '../push/queue';
import { present, rejectProblems } from '../support/records';
import { inTransaction, select, selectText } from '../support/sql';
import { logChange } from '../sync/change-log';
import { signal } from '../sync/signals';

export const WITH_GROUP_FIELD = collectionsWith('rules')
  .filter(groupFieldOf)
  .map(({ name }) => name);

/** The API rules let only a group's members edit its records. This lets only them put a record into it. */
export function checkChosenGroup(e: core.RecordRequestEvent): void {
  const record = present(e.record);
  const name = record.collection().name as CollectionName;
  const field = present(groupFieldOf(declarationOf(name)));
  const group = record.getString(field);
  if (group && group !== record.original().getString(field)) {
    const outside = 'You can keep something only to a circle that you are in.';
    rejectProblems({ [field]: isInGroup(e, group) ? editedRuleProblem(e.app, name) : outside });
  }
  e.next();
}

/** When a record moves into or out of a group, its followers, queued pushes and titles in the audit log go with it. */
export function followMove(e: core.RecordEvent): void {
  const record = present(e.record);
  const group = groupOf(e.app, record);
  if (group === groupOf(e.app, present(record.original()))) {
    e.next();
    return;
  }
  inTransaction(e, (tx) => {
    e.next();
    keepPushesTo(tx, record.id, group);
    if (group) hideTitlesOf(tx, record, group);
    for (const { name, by } of followersOf(record.collection().name as KindName)) {
      // Those that go to their owner stay with them.
      if (KINDS[name].audience !== 'members') continue;
      for (const { id } of select(tx, { id: '' }, `SELECT id FROM ${name} WHERE ${by} = {:id}`, { id: record.id }))
        for (const audience of logChange(tx, name, id)) signal(tx, audience);
    }
  });
}

function collectionOf(app: core.App, nameOrId: string): core.Collection | undefined {
  try {
    return app.findCachedCollectionByNameOrId(nameOrId);
  } catch {
    return undefined;
  }
}

/**
 * For a step such as `rsvps_via_userId` in a filter or a sort. PocketBase hides the restricted records themselves, but
 * which members match would still show who has any. A site that restricts nothing there can go on using it.
 */
export function refuseRevealingStep(step: string): void {
  const app = $app as unknown as core.App;
  const [, nameOrId = '', relation = ''] = /^(\w+)_via_(\w+)/.exec(step) ?? [];
  const name = collectionOf(app, nameOrId)?.name ?? '';
  const declared = declarationOf(name);
  if (declared?.confidential)
    throw new BadRequestError(
      `A filter or sort cannot follow ${name}_via_${relation} like this, since those are private.`,
    );
  const [first, second] = groupPathOf(declared)?.split('.') ?? [];
  // From the record that decides the group, the caller reaches only followers that they may see.
  if (!first || relation === first) return;
  const table = second ? present((declared as Kind).follows).kind : name;
  if (selectText(app, `SELECT EXISTS (SELECT 1 FROM ${table} WHERE ${second ?? first} != '')`) === '1')
    throw new BadRequestError(
      `A filter or sort cannot follow ${name}_via_${relation} like this, since circles keep some private. Ask for a match, with ?= and no ||.`,
    );
}
