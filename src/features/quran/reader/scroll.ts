// Where verses are on the screen. A drawn verse has `data-verse`, and every page, drawn or not, has `data-page`.
import { flushSync } from 'react-dom';
import { pageOf } from '@/domain/quran/pages';

/** Just below the header and the reader's bar, in pixels. */
const READING_LINE = 128;

export const elementOf = (verse: number | undefined) => document.querySelector(`[data-verse="${verse}"]`);

export const topOf = (verse: number | undefined): number | undefined => elementOf(verse)?.getBoundingClientRect().top;

/** The notice that stands where this verse would be, if it is not on the phone. */
export const noticeFor = (verse: number) => document.querySelector(`[data-page="${pageOf(verse)}"] [data-missing]`);

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > READING_LINE && top < innerHeight;
}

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

/** Renders a change at once, and keeps what is being read where it is. Not every browser does that itself. */
export function withoutMoving(change: () => void): void {
  const page = scrollY > 0 ? firstShowing(document, '[data-page]') : undefined;
  const anchor = page && (elementOf(verseAtTop()) ?? page);
  const before = anchor?.getBoundingClientRect().top ?? 0;
  flushSync(change);
  const moved = anchor?.isConnected ? anchor.getBoundingClientRect().top - before : 0;
  if (Math.abs(moved) > 1) scrollBy(0, moved);
}
