import { saveState } from './persisted';
import { MEMBER_PREFIX, savedState } from './saved';

/** A half-filled form, kept through a reload or Android closing the app. */
export interface Draft<Values> {
  saved: Partial<Values> | undefined;
  save(values: Values): void;
  clear(): void;
}

export function openDraft<Values extends object>(name: string): Draft<Values> {
  const key = `${MEMBER_PREFIX}draft.${name}`;
  return {
    saved: savedState(key) as Partial<Values> | undefined,
    save: (values) => saveState(key, values),
    clear: () => saveState(key, undefined),
  };
}
