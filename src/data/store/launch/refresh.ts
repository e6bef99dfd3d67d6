import { KIND_NAMES, KINDS, type KindName, readRecord } from '@/domain/core/kinds';
import type { PullReply } from '@/domain/core/protocol';
import { readRecords, readStored, readStoredByIds, readStoredRange } from '../read-records';
import { today } from '../site';
import { PUBLIC_KINDS, updateLaunchCopy, useLaunchCopy } from './copy';
import type { CopiedRecord } from './format';

const COPIED_KINDS = KIND_NAMES.filter((name) => KINDS[name].atLaunch || PUBLIC_KINDS.includes(name));
const SETTING_UP = KIND_NAMES.filter((name) => KINDS[name].setsUp);

/** The kind whose copied records decide which of this one's are copied. */
const leaderInCopy = (kind: KindName) =>
  KINDS[kind].atLaunch?.take === 'followers' ? (KINDS[kind].follows?.kind as KindName) : undefined;

async function copyOfFollowers(kind: KindName, leaders: CopiedRecord[] = []): Promise<CopiedRecord[]> {
  const ids = leaders.map(({ id }) => id);
  const by = KINDS[kind].follows?.by ?? '';
  if (by === 'id') return readStoredByIds(kind, ids);
  return (await readStoredRange(kind, {})).filter(({ data }) => ids.includes(Reflect.get(data as object, by)));
}

async function copyOf(kind: KindName): Promise<CopiedRecord[]> {
  const { count, take, trim } = KINDS[kind].atLaunch ?? {};
  const stored = await readStoredRange(kind, {
    from: take === 'upcoming' ? today() : '',
    reversed: take === 'last',
    limit: count,
  });
  return stored.map(({ id, sort, data }) => ({ id, sort, data: trim ? trim(readRecord(kind, id, data)) : data }));
}

async function readSetUp(): Promise<string[]> {
  const found = new Set<string>();
  for (const kind of SETTING_UP) {
    const { offer = '', when } = KINDS[kind].setsUp ?? {};
    if (found.has(offer)) continue;
    const records = await readRecords(kind, { limit: when ? undefined : 1 });
    if (records.some((record) => when?.(record) ?? true)) found.add(offer);
  }
  return [...found];
}

/** The member's own record and the wanted kinds, as the store has them now. Nothing if it is not this member's store yet. */
async function readFromStore(isWanted: (kind: KindName) => boolean) {
  const { member, records: held, setUp: before } = useLaunchCopy.getState();
  const account = member && (await readStored('users', member.id));
  if (!account) return undefined;
  const records = { ...held };
  for (const kind of COPIED_KINDS) {
    const leader = leaderInCopy(kind);
    if (!isWanted(kind) && !(leader && isWanted(leader))) continue;
    // A feature declares a leader before its followers.
    const copied = await (leader ? copyOfFollowers(kind, records[leader]) : copyOf(kind));
    // A first download that was cut short may not have reached it.
    if (copied.length > 0 || !KINDS[kind].essential) records[kind] = copied;
  }
  const setUp = SETTING_UP.some(isWanted) ? await readSetUp() : before;
  return { member: readRecord('users', member.id, account.data), records, setUp };
}

/** Fills a copy that was deleted, or that an earlier release left. It needs no network. */
export async function fillLaunchCopy(): Promise<void> {
  const { cursor, day } = useLaunchCopy.getState();
  if (cursor || day) return;
  const copied = await readFromStore(() => true);
  if (copied) updateLaunchCopy({ ...copied, day: today() });
}

/** Brings the copy up to date with a page that was asked for from the cursor `asked`, and is now in the store. */
export async function refreshLaunchCopy(asked: string, { changes, cursor, fresh, more }: PullReply): Promise<void> {
  const held = useLaunchCopy.getState();
  // With another cursor, the store has taken changes that the copy missed, as when the app was closed between the two.
  const all = fresh || held.cursor !== asked || (!more && held.day !== today());
  const copied = await readFromStore((name) => all || changes.some(({ kind }) => kind === name));
  if (!copied) return;
  updateLaunchCopy({
    ...copied,
    // RxDB does not store the cursor of an empty page.
    cursor: fresh || changes.length > 0 ? cursor : asked,
    // The last page of a fresh pull deletes whatever was not sent again, so everything is copied once more then.
    day: all ? (more ? '' : today()) : held.day,
  });
}
