import { MINUTE } from '@/domain/core/calendar';

export interface Look {
  html: string;
  /** It changes by then at the latest. */
  endsBy: number;
}

/**
 * Cuts the minutes from `start` to `end` into spans in which a screen looks the same. It searches by halves, so a look
 * must not go and come back before its `endsBy`.
 */
export function spansOf(lookAt: (minute: number) => Look, start: number, end: number) {
  const spans: { from: number; until: number; html: string }[] = [];
  for (let from = start; from < end; ) {
    const { html, endsBy } = lookAt(from);
    let same = from;
    let until = Math.min(end, Math.max(from + MINUTE, Math.ceil(endsBy / MINUTE) * MINUTE));
    // Most looks last to their end, so that is tried first.
    for (let tried = until - MINUTE; tried > same; tried = same + Math.floor((until - same) / 2 / MINUTE) * MINUTE) {
      if (lookAt(tried).html === html) same = tried;
      else until = tried;
    }
    spans.push({ from, until, html });
    from = until;
  }
  return spans;
}
