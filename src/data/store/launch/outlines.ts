// Code in the first load reads these, and not the declarations, which then load with the store.
import { readFields } from '@/domain/core/fields';
import { type KindOutlines, outlineKinds } from '@/domain/core/kind-outlines';
import type { KindName, RecordOf } from '@/domain/core/kinds';

/** `outlineKinds()`, as the build ran it. Node and `npm run dev` have no such constant. */
declare const BUILT_OUTLINES: KindOutlines | undefined;

export const OUTLINES = typeof BUILT_OUTLINES === 'undefined' ? outlineKinds() : BUILT_OUTLINES;

/** `readRecord`, for a kind that the launch copy holds. */
export function readCopied<Name extends KindName>(kind: Name, id: string, data: unknown): RecordOf<Name> {
  return { ...readFields(OUTLINES[kind]?.fields ?? {}, data), id } as RecordOf<Name>;
}
