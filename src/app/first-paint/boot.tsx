// Draws the screen from the launch copy, with no React, router or store.
import { draw } from './still/draw';
import { type Screens, StillApp } from './still-app';

export function drawScreen(root: HTMLElement, screens: Screens = {}): void {
  const screen = document.createDocumentFragment();
  draw(<StillApp screens={screens} />, screen);
  root.replaceChildren(screen);
}
