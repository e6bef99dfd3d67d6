import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import { useEffect, useRef } from 'react';
// The headless export: the styled one injects a style sheet, which our content security policy refuses.
import { toast as hotToast, resolveValue, useToaster } from 'react-hot-toast/headless';

/** When each toast of good or plain news was shown, by its message. */
const passing = new Map<string, number>();
const READ_AFTER = 1000;

/** A new toast takes the place of those that have been read, so that they seldom stack. Warnings and errors stay. */
function makeRoom(): void {
  for (const [message, shownAt] of passing) {
    if (performance.now() - shownAt < READ_AFTER) continue;
    hotToast.remove(message);
    passing.delete(message);
  }
}

function kind(Icon: LucideIcon, colour: string, duration: number, givesWay = false) {
  /** A repeated message replaces the toast that already shows it. `detail` says why, or what happens next. */
  return (message: string, detail?: string): void => {
    const body = (
      <>
        <p className="font-semibold">{message}</p>
        {detail && detail !== message && <p className="text-sm text-muted">{detail}</p>}
      </>
    );
    const icon = <Icon className={`mt-0.5 size-5 shrink-0 ${colour}`} />;
    makeRoom();
    if (givesWay) passing.set(message, performance.now());
    hotToast(body, { id: message, icon, duration: detail ? duration + 2500 : duration });
  };
}

export const toast = {
  success: kind(CircleCheck, 'text-primary', 3000, true),
  info: kind(Info, 'text-primary', 3500, true),
  warning: kind(TriangleAlert, 'text-gilt', 4000),
  error: kind(CircleAlert, 'text-danger', 5000),
  /** Takes back the toast that has this message. */
  remove: (message: string): void => hotToast.remove(message),
};

export function Toaster() {
  const shown = useToaster()
    .toasts.filter(({ visible }) => visible)
    .slice(0, 3);
  const layer = useRef<HTMLDivElement>(null);
  // Only the browser's top layer is above a modal dialog, so toasts are a popover that is reopened for each new one.
  // biome-ignore lint/correctness/useExhaustiveDependencies: it must run again for each new toast
  useEffect(() => {
    layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(true);
  }, [shown[0]?.createdAt]);
  return (
    // On a phone it lies over the header, clear of the heading and the keyboard. Taps pass through it.
    <div
      ref={layer}
      popover="manual"
      role="status"
      className="pointer-events-none fixed inset-x-0 top-0 bottom-auto z-50 flex w-auto overflow-visible bg-transparent pt-1.5 text-ink flex-col items-center gap-1.5 px-2 lg:top-auto lg:bottom-12 print:hidden"
    >
      {shown.map((item) => (
        <div
          key={item.id}
          className="card flex max-w-md max-sm:w-full animate-arrive gap-2.5 px-4 py-2.5 shadow-raised"
        >
          {item.icon}
          <div className="min-w-0">{resolveValue(item.message, item)}</div>
        </div>
      ))}
    </div>
  );
}
