import { afterPaint } from '@/data/store/after-paint';

const CONTROLS = 'a, button, label, input:not([type=radio])';

const screenAddress = (): string => location.pathname + location.search;

/** React replaces every element, so a control is known again by its words and its address. */
function nameOf(control: Element): string {
  const label = (control as HTMLInputElement).labels?.[0] ?? control;
  return [control.tagName, control.ariaLabel, control.getAttribute('href'), label.textContent].join();
}

/**
 * Until the app is up, links change the address and call `redraw`. Other taps and any typing are kept, and repeated on
 * React's controls. Returns a function that says whether a field is in use.
 */
export function keepEarlyInput(root: HTMLElement, redraw: () => void): () => boolean {
  const early = new AbortController();
  const on = <Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, act, { signal: early.signal });
  const controlAt = ({ target }: Event) => (target as Element).closest(CONTROLS);
  const typed = new Map<string, string>();
  let taps: string[] = [];
  let pressed: string | undefined;
  let focused: string | undefined;
  let drawn = screenAddress();

  function showAddress(): void {
    drawn = screenAddress();
    taps = [];
    focused = undefined;
    typed.clear();
    redraw();
  }
  // The skip link fires this too, and stays on its screen.
  on('popstate', () => drawn === screenAddress() || showAddress());
  // A mouse button that is still down when React takes over ends in no click.
  on('mousedown', (event) => {
    const control = controlAt(event);
    pressed = control && event.button === 0 ? nameOf(control) : undefined;
  });
  on('click', (event) => {
    pressed = undefined;
    const control = controlAt(event);
    if (!(control instanceof HTMLAnchorElement)) return void (control && taps.push(nameOf(control)));
    const isOwnTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (isOwnTab || !control.getAttribute('href')?.startsWith('/')) return;
    event.preventDefault();
    if (control.href === location.href) return;
    history.pushState(null, '', control.href);
    showAddress();
    scrollTo(0, 0);
  });
  on('input', ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.matches(CONTROLS)) typed.set(nameOf(field), field.value);
  });
  on('focusin', (event) => {
    const control = controlAt(event);
    focused = control ? nameOf(control) : undefined;
  });

  on('app-shown', async () => {
    early.abort();
    // React is still putting its elements in.
    await Promise.resolve();
    const find = (name?: string) =>
      [...root.querySelectorAll<HTMLElement>(CONTROLS)].find((one) => nameOf(one) === name);
    for (const [name, text] of typed) {
      const field = find(name);
      if (!field) continue;
      // React overrides the field's own setter, and would take a value set through that for one that it knows.
      Reflect.set(HTMLInputElement.prototype, 'value', text, field);
      field.dispatchEvent(new Event('input', { bubbles: true }));
    }
    if (focused) find(focused)?.focus({ preventScroll: true });
    for (const name of pressed ? [...taps, pressed] : taps) {
      await afterPaint();
      const control = find(name);
      // A click on a label would also take the focus from a field.
      (control instanceof HTMLLabelElement ? control.control : control)?.click();
    }
  });
  return () => document.activeElement instanceof HTMLInputElement;
}
