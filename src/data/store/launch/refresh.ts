import { KIND_NAMES, KINDS, type KindName, readRecord } from '@/domain/core/kinds';
import type { PullReply } from '@/domain/core/protocol';
import { readStored, readStoredRange } from '../read-records';
import { today } from '../site';
import { PUBLIC_KINDS, updateLaunchCopy, useLaunchCopy } from './copy';
import type { CopiedRecord } from './format';

const COPIED_KINDS = KIND_NAMES.filter((name) => KINDS[name].atLaunch || PUBLIC_KINDS.includes(name));

async function copyOf(kind: KindName): Promise<CopiedRecord[]> {
  const { count, take, trim } = KINDS[kind].atLaunch ?? {};
  const stored = await readStoredRange(kind, {
    from: take === 'upcoming' ? today() : '',
    reversed: take === 'last',
    limit: count,
  });
  return stored.map(({ id, sort, data }) => ({ id, sort, data: trim ? trim(readRecord(kind, id, data)) : data }));
}

/** The member's own record and these kinds, as the store has them now. Nothing if it is not this member's store yet. */
async function readFromStore(kinds: KindName[]) {
  const { member, records: held } = useLaunchCopy.getState();
  const account = member && (await readStored('users', member.id));
  if (!account) return undefined;
  const records = { ...held };
  for (const kind of kinds) {
    const copied = await copyOf(kind);
    // A first download that was cut short may not have reached it.
    if (copied.length > 0 || !KINDS[kind].essential) records[kind] = copied;
  }
  return { member: readRecord('users', member.id, account.data), records };
}

/** Fills a copy that was deleted, or that an earlier release left. It needs no network. */
export async function fillLaunchCopy(): Promise<void> {
  const { cursor, day } = useLaunchCopy.getState();
  if (cursor || day) return;
  const copied = await readFromStore(COPIED_KINDS);
  if (copied) updateLaunchCopy({ ...copied, day: today() });
}

/** Brings the copy up to date with a page that was asked for from the cursor `asked`, and is now in the store. */
export async function refreshLaunchCopy(asked: string, { changes, cursor, fresh, more }: PullReply): Promise<void> {
  const held = useLaunchCopy.getState();
  // With another cursor, the store has taken changes that the copy missed, as when the app was closed between the two.
  const all = fresh || held.cursor !== asked || (!more && held.day !== today());
  const kinds = COPIED_KINDS.filter((name) => all || changes.some(({ kind }) => kind === name));
  const copied = await readFromStore(kinds);
  if (!copied) return;
  updateLaunchCopy({
    ...copied,
    // RxDB does not store the cursor of an empty page.
    cursor: fresh || changes.length > 0 ? cursor : asked,
    // The last page of a fresh pull deletes whatever was not sent again, so everything is copied once more then.
    day: all ? (more ? '' : today()) : held.day,
  });
}
