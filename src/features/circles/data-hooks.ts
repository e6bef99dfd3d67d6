// A pull takes restricted records off the phone. This removes what else the phone held of them.
import type { DataHooks } from '@/data/session/feature-hooks';
import { useSession } from '@/data/session/session';
import { canSaveFiles, PICTURE_CACHE, PRIVATE_CACHE } from '@/data/store/caches';
import { dropDrafts } from '@/data/store/drafts';
import { readStoredRange } from '@/data/store/read-records';
import { isObject } from '@/domain/core/fields';
import { KIND_NAMES, KINDS } from '@/domain/core/kinds';
import type { PullReply } from '@/domain/core/protocol';
import { groupFieldOf } from '@/domain/core/restricted';
import { PDF_CACHE, PDF_PARTS_CACHE } from '@/features/core/download-caches';

const RESTRICTABLE = KIND_NAMES.filter((kind) => groupFieldOf(KINDS[kind]));

/** A phone cannot tell a record that was closed to it from one that was deleted, so the files of both go. */
async function dropFilesWithNoRecord(): Promise<void> {
  const opened = await Promise.all(
    [PICTURE_CACHE, PRIVATE_CACHE, PDF_CACHE, PDF_PARTS_CACHE].map((name) => caches.open(name)),
  );
  const listed = await Promise.all(opened.map(async (cache) => (await cache.keys()).map((key) => ({ cache, key }))));
  for (const kind of RESTRICTABLE) {
    const files = listed.flat().filter(({ key }) => key.url.includes(`/api/files/${kind}/`));
    const records = files.length > 0 ? await readStoredRange(kind, {}) : [];
    // The weeks of an event share one entry, which has the picture's name but no id.
    const held = new Set(
      records.flatMap(({ id, data }) => [id, ...(isObject(data) ? [data.image, data.imageSmall] : [])]),
    );
    for (const { cache, key } of files) {
      const [id, name] = new URL(key.url).pathname.split('/').slice(-2);
      if (!held.has(id) && !held.has(name)) await cache.delete(key);
    }
  }
}

function dropClosedDrafts({ changes }: PullReply): void {
  const open: unknown[] = [undefined, '', ...(useSession.getState().member?.groups ?? [])];
  for (const kind of RESTRICTABLE) {
    const field = groupFieldOf(KINDS[kind]) ?? '';
    // A record that moves between two of this member's audiences comes as a tombstone, and then again.
    const latest = new Map(changes.filter((change) => change.kind === kind).map((change) => [change.id, change]));
    dropDrafts(`${kind}.`, ({ id, values, base }) => {
      const isClosed = [values, base].some((part) => isObject(part) && !open.includes(part[field]));
      return isClosed || 'deleted' in (latest.get(String(id)) ?? {});
    });
  }
}

let sweptAt = '';

async function afterPull(reply: PullReply): Promise<void> {
  if (reply.cursor === sweptAt) return;
  dropClosedDrafts(reply);
  if (canSaveFiles()) await dropFilesWithNoRecord();
  sweptAt = reply.cursor;
}

export default { afterPull } satisfies DataHooks;
