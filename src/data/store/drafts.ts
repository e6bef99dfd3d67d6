import { saveState } from './persisted';
import { MEMBER_PREFIX, savedState } from './saved';

const PREFIX = `${MEMBER_PREFIX}draft.`;

/** A half-filled form, kept through a reload or Android closing the app. */
export interface Draft<Values> {
  saved: Partial<Values> | undefined;
  save(values: Values): void;
  clear(): void;
}

export function openDraft<Values extends object>(name: string): Draft<Values> {
  const key = PREFIX + name;
  return {
    saved: savedState(key) as Partial<Values> | undefined,
    save: (values) => saveState(key, values),
    clear: () => saveState(key, undefined),
  };
}

/** Of the drafts whose names begin with `start`, removes those that must go. */
export function dropDrafts(start: string, mustGo: (saved: Record<string, unknown>) => boolean): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(PREFIX + start) && mustGo(savedState(key) ?? {})) saveState(key, undefined);
}
