// The first script that a page runs. It draws the screen from the launch copy, with no React, router or store.
import { MINUTE } from '@/domain/core/calendar';
import { keepEarlyInput } from './early-input';
import { draw } from './still/draw';
import { type Screens, StillApp } from './still-app';

const minuteNow = (): number => Math.floor(Date.now() / MINUTE);

export function start(screens: Screens = {}): void {
  const root = document.getElementById('root') as HTMLElement;
  let drawnAt = 0;
  function redraw(): void {
    drawnAt = minuteNow();
    const screen = document.createDocumentFragment();
    draw(<StillApp screens={screens} />, screen);
    root.replaceChildren(screen);
  }
  redraw();
  const isTyping = keepEarlyInput(root, redraw);
  // On a slow line the app can be minutes away.
  const clock = setInterval(() => drawnAt !== minuteNow() && !isTyping() && redraw(), 1000);
  addEventListener('app-shown', () => clearInterval(clock));
}
