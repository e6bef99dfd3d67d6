/** The words to search for. A record matches when it contains all of them. */
export function searchWords(typed: string): string[] {
  return typed
    .split(/\s+/)
    .filter(Boolean)
    .slice(0, 6)
    .map((word) => Array.from(word).slice(0, 60).join(''));
}

/** A LIKE pattern for text that contains `word`, with its `%` and `_` escaped. */
export function likePattern(word: string): string {
  return `%${word.replace(/[\\%_]/g, '\\$&')}%`;
}
