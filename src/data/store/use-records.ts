import { useEffect, useState } from 'react';
import type { Observable } from 'rxjs';
import type { KindName, RecordOf } from '@/domain/core/kinds';
import { useMember } from '../session/session';
import { useLastUpdate, useOnline } from '../sync/status';
import { afterPaint } from './after-paint';
import { PUBLIC_KINDS, useLaunchCopy } from './launch/copy';
import { OUTLINES, readCopied } from './launch/outlines';
import { holdsStartOf, pageOfCopy } from './launch/read';
import { reportStorageFault } from './storage';
import { type Fetching, useFetch } from './use-fetch';
import type { Range, RecordPage } from './watch';

export interface Stored<Value> {
  value: Value | undefined;
  /**
   * Why an empty result may not be the truth: the first download is under way, or cannot start for want of a
   * network, or the phone's storage failed.
   */
  pending: 'loading' | 'offline' | 'failed' | undefined;
}

type Watch<Value> = (store: typeof import('./watch')) => Observable<Value>;

/** RxDB is the heaviest thing that we load, so it comes after the screen is up. */
function useWatch<Value>(key: string, watch: Watch<Value> | undefined): Stored<Value> {
  const [seen, setSeen] = useState<{ value?: Value; failed?: boolean }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` names everything that `watch` depends on
  useEffect(() => {
    if (!watch) return;
    const fail = (error: unknown): void => {
      reportStorageFault(error);
      setSeen({ failed: true });
    };
    const watching = afterPaint()
      .then(() => import('./watch'))
      .then(
        (store) => watch(store).subscribe({ next: (value) => setSeen({ value }), error: fail }),
        () => setSeen({ failed: true }),
      );
    return () => void watching.then((subscription) => subscription?.unsubscribe());
  }, [key]);

  const filled = useLastUpdate((update) => update.at > 0);
  const online = useOnline();
  if (seen.failed) return { value: undefined, pending: 'failed' };
  if (!('value' in seen)) return { value: undefined, pending: 'loading' };
  return { value: seen.value, pending: filled ? undefined : online ? 'loading' : 'offline' };
}

/**
 * The phone's records of one kind. A visitor gets only the public kinds.
 *
 * With `startIsEnough`, the screen says that it shows only the start of the list, and no long texts. If the kind has an
 * `atLaunch`, it then gets those records at once, while `pending` is still `loading`. With `wait`, reading has not begun.
 */
export function useRecords<Name extends KindName>(
  kind: Name,
  range: Range = {},
  { startIsEnough = false, wait = false } = {},
): Stored<RecordPage<RecordOf<Name>>> {
  const isMember = useMember() !== null;
  const stored = useWatch(
    JSON.stringify([kind, range, isMember, wait]),
    isMember && !wait ? (store) => store.watchRecords(kind, range) : undefined,
  );
  const copied = useLaunchCopy((copy) => copy.records[kind]);
  const online = useOnline();
  if (isMember && stored.value) return stored;
  if (copied && PUBLIC_KINDS.includes(kind)) return { value: pageOfCopy(kind, copied, range), pending: undefined };
  if (!isMember) return { value: undefined, pending: online ? 'loading' : 'offline' };
  const canStart = copied && startIsEnough && stored.pending === 'loading' && holdsStartOf(kind, range);
  return canStart ? { value: pageOfCopy(kind, copied, range), pending: 'loading' } : stored;
}

/** One record if the phone holds it, without asking the server. While the store opens, a follower comes from the launch copy. */
export function useHeldRecord<Name extends KindName>(kind: Name, id: string): Stored<RecordOf<Name> | null> {
  const stored = useWatch(`${kind}/${id}`, (store) => store.watchRecord(kind, id));
  const copied = useLaunchCopy(({ records }) =>
    OUTLINES[kind]?.take === 'followers' ? records[kind]?.find((record) => record.id === id) : undefined,
  );
  const isRead = stored.pending === 'failed' || stored.value === null || stored.value?.id === id;
  return isRead ? stored : { value: copied && readCopied(kind, id, copied.data), pending: 'loading' };
}

/** Those of these records that the phone holds. */
export function useHeldRecords<Name extends KindName>(kind: Name, ids: string[]): Stored<RecordOf<Name>[]> {
  const { value, pending } = useWatch(`${kind}/${ids}`, (store) => store.watchSome(kind, ids));
  return value && `${value.ids}` !== `${ids}`
    ? { value: undefined, pending: 'loading' }
    : { value: value?.items, pending };
}

function useReach(kind: KindName | undefined) {
  return useWatch(`reach ${kind}`, kind && ((store) => store.watchReach(kind))).value;
}

/** One record. If it may be history that this phone skipped, it is fetched, and kept from then on. */
export function useRecord<Name extends KindName>(kind: Name, id: string): Stored<RecordOf<Name> | null> & Fetching {
  const { value, pending } = useHeldRecord(kind, id);
  const leader = value === null ? OUTLINES[kind]?.leader : undefined;
  const reach = useReach(leader);
  const { loading, ...fetching } = useFetch(leader && reach?.before ? `${leader}/${id}` : '', (history) =>
    history.fetchIfSkipped(leader ?? kind, id),
  );
  return { value, pending: loading || (leader && !reach) ? 'loading' : pending, ...fetching };
}

/**
 * A page of a kind's past, newest first. Older records are fetched as the reader comes near them, and kept. `more` says
 * that the server has some which the phone has not.
 */
export function useHistory<Name extends KindName>(
  kind: Name,
  range: Range & { page: number; pageSize: number },
): Stored<RecordPage<RecordOf<Name>> & { more: boolean }> & Fetching {
  const { value, pending } = useWatch(JSON.stringify([kind, range]), (store) => store.watchHistory(kind, range));
  const before = value?.reach.before ?? '';
  const isLastHeld = value && range.page >= value.pages;
  const { failure, retry } = useFetch(isLastHeld ? before : '', (history) => history.fetchOlder(kind, before));
  const fetches = isLastHeld && before && !failure;
  return { value: value && { ...value, more: before !== '' }, pending: fetches ? 'loading' : pending, failure, retry };
}
