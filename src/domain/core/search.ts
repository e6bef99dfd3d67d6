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
