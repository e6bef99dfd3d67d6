import * as v from 'valibot';
import { ROLES, roleOf } from '@/domain/core/permissions';
import { MERGED_FIELDS, type Merge } from '@/domain/register/doubles';
import { refreshRights } from '../core/access/grants';
import { may, requirePermission } from '../core/access/rights';
import { describeEdit } from '../core/audit/describe';
import { passOnPrivateEntries } from '../core/audit/private-entries';
import { audit } from '../core/audit/write';
import { holdsGrantingRecords, moveRecords } from '../core/records/move-records';
import { findRecord, present, type Row, setValues } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { execute, inTransaction, selectText } from '../core/support/sql';
import { signal } from '../core/sync/signals';
import { handOverAccount } from '../members/guard';
import { passOnNotDoubles } from './doubles';

const request = v.object({
  keep: v.string(),
  remove: v.string(),
  take: v.optional(v.array(v.picklist(MERGED_FIELDS, `"take" lists some of ${MERGED_FIELDS.join(', ')}.`)), []),
  seen: v.optional(v.array(v.string()), []),
});

function refuseUnlessAllowed(e: core.RequestEvent, kept: Row<'users'>, removed: Row<'users'>): void {
  const me = present(e.auth).id;
  if (!may(e, 'roles.assign')) {
    // An officer may change their own account, but must not add someone's history to it.
    if (kept.id === me || removed.id === me) throw new ForbiddenError('Only an admin can merge your own account.');
    // It does not say why, which could show that someone has asked to join a circle.
    if (holdsGrantingRecords(e.app, removed.id)) throw new ForbiddenError('Only an admin can merge these two.');
  }
  if (removed.id === me) throw new BadRequestError('Keep the account that you are signed in with.');
  if (removed.email() && !kept.email()) throw new BadRequestError('Keep the entry that has an email.');
}

/** What the kept entry gets from the removed one. */
function valuesTaken(kept: Row<'users'>, removed: Row<'users'>, take: Merge['take']) {
  const fields = [...MERGED_FIELDS, 'agreedAt'] as const;
  const taken = fields.filter(
    (field) => removed.getString(field) && (!kept.getString(field) || take.some((one) => one === field)),
  );
  const emails = [removed.email(), kept.getString('otherEmail'), removed.getString('otherEmail')];
  const rank = (member: Row<'users'>): number => ROLES.indexOf(roleOf(member.getString('role')));
  return {
    ...Object.fromEntries(taken.map((field) => [field, removed.getString(field)])),
    otherEmail: emails.find((email) => email && email !== kept.email()) ?? '',
    ...(rank(removed) > rank(kept) && { role: removed.getString('role') }),
  };
}

/** Saves the kept entry, with the removed one's photo if it has none. */
function saveWithPhoto(app: core.App, kept: Row<'users'>, removed: Row<'users'>): void {
  const photo = `${removed.baseFilesPath()}/${removed.getString('avatar')}`;
  const files = app.newFilesystem();
  try {
    if (removed.getString('avatar') && !kept.getString('avatar') && files.exists(photo))
      kept.set('avatar', files.getReuploadableFile(photo, false));
    app.save(kept);
  } finally {
    files.close();
  }
}

/** Makes one entry of two, in one transaction. The same request again changes nothing. */
export function mergePeople(e: core.RequestEvent): void {
  requirePermission(e, 'members.manage');
  const { keep, remove, take, seen } = readBody(e, request);
  if (keep === remove) throw new BadRequestError('Choose two different people.');
  inTransaction(e, (tx) => {
    const pair = { keep, remove };
    const done = 'SELECT EXISTS (SELECT 1 FROM _jamaa_merges WHERE removed = {:remove} AND kept = {:keep})';
    if (selectText(tx, done, pair) === '1') return;
    const [before, removed] = [findRecord(tx, 'users', keep), findRecord(tx, 'users', remove)];
    if (!before || !removed) throw new NotFoundError('One of them has been deleted or merged.');
    for (const member of [before, removed]) handOverAccount(e, member, 'merge');
    refuseUnlessAllowed(e, before, removed);
    if (seen.length > 0 && ![before, removed].every((member) => seen.includes(member.getString('updated'))))
      throw new ApiError(409, 'One of them has changed meanwhile. Look at them again.');

    moveRecords(tx, keep, remove);
    refreshRights(tx, keep);
    const kept = present(findRecord(tx, 'users', keep));
    const unchanged = kept.original();
    setValues(kept, valuesTaken(kept, removed, take));
    saveWithPhoto(tx, kept, removed);
    passOnNotDoubles(tx, keep, remove);
    passOnPrivateEntries(tx, remove, keep);
    execute(tx, 'UPDATE _jamaa_merges SET kept = {:keep} WHERE kept = {:remove}', pair);
    execute(tx, 'INSERT OR REPLACE INTO _jamaa_merges VALUES ({:remove}, {:keep})', pair);

    const what = `Merged “${removed.getString('name')}” into “${before.getString('name')}”`;
    const roles = describeEdit(unchanged, kept).filter(([topic]) => topic === 'role');
    audit(tx, e, ['member', what, keep], ...roles);
    signal(tx, 'officers');
    tx.delete(removed);
  });
  e.noContent(204);
}
