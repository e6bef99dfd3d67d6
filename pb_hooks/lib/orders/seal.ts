import { isObject } from '@/domain/fields';
import type { OrderReceipt } from '@/domain/order';
import { readNote, writeNote } from '../support/notes';

/** Made at the first start, so that every backup has it. */
export function ensureSealKey(app: core.App): void {
  if (!readNote(app, 'sealKey')) writeNote(app, 'sealKey', $security.randomString(50));
}

/** The same text whatever order the keys travelled in. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

export function sealOf(
  app: core.App,
  owner: string,
  writeId: string,
  { number, sold }: { number?: unknown; sold?: unknown },
): string {
  return $security.hs256(canonical([owner, writeId, number, sold]), readNote(app, 'sealKey'));
}

/** Whether this server really gave this receipt, to this member for this write, before it was restored. */
export function isOurReceipt(app: core.App, owner: string, writeId: string, claimed: unknown): claimed is OrderReceipt {
  return isObject(claimed) && $security.equal(String(claimed.seal), sealOf(app, owner, writeId, claimed));
}
