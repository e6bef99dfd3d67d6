import { type CollectionName, declarationOf } from '@/domain/core/collections';
import { followersOf, type KindName } from '@/domain/core/kinds';
import { groupPathOf, openOrInGroup } from '@/domain/core/restricted';

/** A rule that was edited in the dashboard is kept, and may ignore groups. Nothing may then be kept to one. */
export function editedRuleProblem(app: core.App, name: CollectionName): string | undefined {
  for (const checked of [name, ...followersOf(name as KindName).map((follower) => follower.name), 'audit']) {
    const path = groupPathOf(declarationOf(checked));
    const rules: Record<string, string | null> = JSON.parse(toString(app.findCachedCollectionByNameOrId(checked)));
    const open = ['listRule', 'viewRule', 'updateRule', 'deleteRule'].find(
      (rule) => path && rules[rule] !== null && !rules[rule]?.includes(openOrInGroup(path)),
    );
    if (open)
      return `This cannot be kept private, because the ${open} of ${checked} was edited in the dashboard. Ask whoever runs the server to put it back.`;
  }
  return undefined;
}
