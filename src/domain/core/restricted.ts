// A restricted record is one that is kept to a group. Shared code learns of them from the declarations, through here.
import type { Collection, Kind } from './declare';
import { anyOf, groupIn, ownerIn } from './rules';

/** Where a record names the group that it is kept to: a field, or `relation.field`. Undefined if it never does. */
export function groupPathOf(declared: Collection | Kind | undefined): string | undefined {
  const audience = declared && 'audience' in declared ? declared.audience : '';
  return typeof audience === 'object' && 'group' in audience ? audience.group : declared?.keptTo;
}

/** The same, if the field is the record's own. */
export function groupFieldOf(declared: Collection | undefined): string | undefined {
  const path = groupPathOf(declared);
  return path?.includes('.') ? undefined : path;
}

/** The API rule that the record is kept to no group, or to one of the caller's. */
export const openOrInGroup = (path: string): string => anyOf(`${path} = ""`, groupIn(path));

/** The declared API rules, each narrowed to the record's group. A member can still read what is their own. */
export function rulesOf(declared: Collection): Collection['rules'] {
  const { rules, personal } = declared;
  const path = groupPathOf(declared);
  if (!path) return rules;
  const narrowed = Object.entries(rules).map(([operation, rule]) => {
    const own = personal && ['read', 'view'].includes(operation) ? [ownerIn(personal.field)] : [];
    // A hook checks the group in a new record's own field, since it can say what is wrong.
    if (operation === 'create' && groupFieldOf(declared)) return [operation, rule];
    return [operation, `${rule && `(${rule}) && `}${anyOf(openOrInGroup(path), ...own)}`];
  });
  return Object.fromEntries(narrowed);
}
