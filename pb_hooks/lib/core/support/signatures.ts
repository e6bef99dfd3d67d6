import { isObject } from '@/domain/core/fields';
import { readNote, writeNote } from './notes';

/** Made at the first start, so that every backup has it. */
export function ensureSigningKey(app: core.App): void {
  if (!readNote(app, 'sealKey')) writeNote(app, 'sealKey', $security.randomString(50));
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

/** An HMAC of `facts`. A phone keeps it, to prove to a restored server what that server had accepted. */
export function sign(app: core.App, facts: unknown[]): string {
  return $security.hs256(canonical(facts), readNote(app, 'sealKey'));
}

export function isSigned(app: core.App, facts: unknown[], claimed: unknown): boolean {
  return typeof claimed === 'string' && $security.equal(claimed, sign(app, facts));
}
