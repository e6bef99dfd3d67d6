// Where verses are on the screen. A drawn verse has `data-verse`, and every page, drawn or not, has `data-page`.
import { flushSync } from 'react-dom';

/** Just below the header and the reader's bar, in pixels. */
const READING_LINE = 128;

export const elementOf = (verse: number | undefined) => document.querySelector(`[data-verse="${verse}"]`);

export const topOf = (verse: number | undefined): number | undefined => elementOf(verse)?.getBoundingClientRect().top;

function firstShowing(within: ParentNode, selector: string): HTMLElement | undefined {
  return Array.from(within.querySelectorAll<HTMLElement>(selector)).find(
    (element) => element.getBoundingClientRect().bottom > READING_LINE,
  );
}

/** The first verse that has not gone under the bar. */
export function verseAtTop(): number | undefined {
  const page = firstShowing(document, '[data-page]');
  const next = page?.nextElementSibling;
  const verse = page && (firstShowing(page, '[data-verse]') ?? (next && firstShowing(next, '[data-verse]')));
  return verse ? Number(verse.dataset.verse) : undefined;
}

/** Renders a change at once, and keeps the verse that is being read where it is. Not every browser does that itself. */
export function withoutMoving(change: () => void): void {
  const verse = scrollY > 0 ? verseAtTop() : undefined;
  const before = topOf(verse);
  flushSync(change);
  const moved = before === undefined ? 0 : (topOf(verse) ?? before) - before;
  if (Math.abs(moved) > 1) scrollBy(0, moved);
}
