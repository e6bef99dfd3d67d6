import type { ComponentType, ReactNode } from 'react';
import { formatTimeLeft } from '@/domain/core/calendar';
import { draw } from '../still/draw';
import { restartIds } from '../still/react';
import { drawAs } from '../still/router';
import { StillFrame } from '../still-app';
import type { Look } from './spans';

function drawAt(minute: number, path: string, node: ReactNode): HTMLElement {
  const [drawing, realNow] = [document.createElement('div'), Date.now];
  restartIds();
  // Nothing else runs until it is put back.
  Date.now = () => minute;
  try {
    drawAs(path, () => draw(node, drawing));
  } finally {
    Date.now = realNow;
  }
  return drawing;
}

/** Leaves the lead and what is above it, with empty boxes for pictures and no pattern. Those would slow the first frame. */
function cutDown(main: Element, lead: Element): void {
  for (let kept = lead; kept !== main; kept = kept.parentElement as Element)
    while (kept.nextSibling) kept.nextSibling.remove();
  for (const picture of main.querySelectorAll('svg, img')) {
    const box = document.createElement('span');
    box.className = `block ${picture.getAttribute('class')}`;
    picture.replaceWith(box);
  }
  for (const panel of main.querySelectorAll('.pattern')) panel.classList.replace('pattern', 'relative');
}

/** A countdown ends in the time that is left, which the launch adds. Returns the instant that it runs to. */
function cutTimeLeft(countdown: HTMLElement, minute: number): number {
  const until = Number(countdown.dataset.until);
  countdown.textContent = countdown.textContent.slice(0, -formatTimeLeft(until - minute).length);
  return until;
}

/** A screen down to its first `data-lead`, as it will look at that minute. Without one, as in an empty list, it has no HTML. */
export function drawSketch(minute: number, path: string, Screen: ComponentType): Look {
  const drawing = drawAt(
    minute,
    path,
    <>
      <div data-bar="" className="deep h-14 lg:h-16" />
      {/* So that a desktop's scroll bar is there already, and does not push the page aside when React comes. */}
      <main className="lg:min-h-dvh">
        <Screen />
      </main>
      <div className="fixed inset-x-0 bottom-0">
        <div
          data-bar=""
          className="box-content h-15 border-t border-line bg-surface pb-[env(safe-area-inset-bottom)] lg:hidden"
        />
      </div>
    </>,
  );
  const lead = drawing.querySelector('[data-lead]');
  if (!lead) return { html: '', endsBy: Infinity };
  cutDown(drawing.querySelector('main') as Element, lead);
  const ends = [...drawing.querySelectorAll<HTMLElement>('[data-until]')].map((one) => cutTimeLeft(one, minute));
  return { html: drawing.innerHTML, endsBy: Math.min(...ends) };
}

export const drawBars = (minute: number, path: string): string[] =>
  [...drawAt(minute, path, <StillFrame />).querySelectorAll('header, nav[aria-label=Tabs]')].map(
    (bar) => bar.outerHTML,
  );
