const WITHIN_MS = 500;
const WITHIN_PX = 32;

export interface Tap {
  /** The control that was hit, and what it said at that moment. */
  control: unknown;
  words: string;
  x: number;
  y: number;
  at: number;
  /** The system's own count of quick clicks. Only a mouse has one: phones count taps far apart as double, or never. */
  clicks?: number | undefined;
}

/** Whether `second` ends a double tap, on something other than what the first half hit. */
export function isStray(first: Tap, second: Tap): boolean {
  const isDouble = second.clicks
    ? second.clicks > 1
    : second.at - first.at < WITHIN_MS && Math.hypot(second.x - first.x, second.y - first.y) < WITHIN_PX;
  return isDouble && (second.control !== first.control || second.words !== first.words);
}

/** Drops stray taps on every screen. Quick taps on a control that stays the same all count, and so does the keyboard. */
export function guardDoubleTaps(): void {
  let byMouse = false;
  let last: Tap | undefined;
  let stray = false;
  function drop(event: MouseEvent): void {
    // A click made by the keyboard or a script has no `detail`.
    if (!stray || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }
  function notePointer({ pointerType }: PointerEvent): void {
    byMouse = pointerType === 'mouse';
  }
  // A finger's tap fires `mousedown` too. That is the event which focuses a field or opens a select.
  function judge(event: MouseEvent): void {
    const control = (event.target as Element).closest('a, button, label');
    const tap = {
      control: control ?? event.target,
      words: `${control?.ariaLabel} ${control?.textContent}`,
      x: event.clientX,
      y: event.clientY,
      at: event.timeStamp,
      clicks: byMouse ? event.detail : undefined,
    };
    stray = !!last && isStray(last, tap);
    if (!stray) last = tap;
    drop(event);
  }
  addEventListener('pointerdown', notePointer, true);
  addEventListener('mousedown', judge, true);
  addEventListener('click', drop, true);
}
