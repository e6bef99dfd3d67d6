/** The collections that grow large enough for an index of their own, with the fields that a search can be narrowed by. */
export const INDEXED = { members: ['role', 'firstSignIn'], orders: ['status'] };

/** A record matches when it holds every one of them. */
export function searchWords(typed: string): string[] {
  return typed
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, 6)
    .map((word) => Array.from(word).slice(0, 60).join(''));
}

/** For LIKE. What was typed is matched as text: its `%` and `_` mean nothing. */
export function containing(word: string): string {
  return `%${word.replace(/[\\%_]/g, '\\$&')}%`;
}
