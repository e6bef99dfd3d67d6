import { createLink } from '@tanstack/react-router';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../classes';

const LOOKS = {
  primary: 'bg-primary text-on-primary hover:opacity-90',
  secondary: 'border border-edge/60 bg-surface text-ink hover:bg-sunken',
  quiet: 'text-primary hover:bg-tint',
  danger: 'bg-danger text-on-primary hover:opacity-90',
  quietDanger: 'text-danger hover:bg-danger-tint',
  /** These two are for use on the deep green background. */
  gold: 'bg-gold text-deep hover:opacity-90',
  onDeep: 'text-on-deep hover:bg-on-deep/10',
};

interface Look {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
}

const BASE = 'inline-flex min-h-11 items-center justify-center rounded-xl font-semibold transition active:scale-[0.98]';

export function buttonClasses(look: keyof typeof LOOKS, className?: string): string {
  const padding = ['quiet', 'quietDanger', 'onDeep'].includes(look) ? 'px-3' : 'px-4';
  return classes(BASE, 'gap-2 py-2 text-center disabled:opacity-45', padding, LOOKS[look], className);
}

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean };

/** A busy button is not disabled, which would drop the keyboard's focus; it only ignores presses. */
export function Button({ look = 'primary', icon, busy, className, children, onClick, ...rest }: ButtonProps) {
  const Icon = busy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      className={buttonClasses(look, className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon className={classes('size-4.5 shrink-0', busy && 'animate-spin')} />}
      {children}
    </button>
  );
}

/** For addresses outside the app's routes: tel:, mailto:, files. */
export function ButtonAnchor({
  look = 'primary',
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<'a'>) {
  return (
    <a className={buttonClasses(look, className)} {...rest}>
      {Icon && <Icon className="size-4.5 shrink-0" />}
      {children}
    </a>
  );
}

/** A screen's several actions. On a phone they share the width, so that none is left alone on a line. */
export function Toolbar({ children }: { children: ReactNode }) {
  return (
    <div className="flex flex-wrap gap-2 text-sm max-sm:w-full max-sm:*:not-open:flex-auto max-sm:*:not-open:gap-1.5 max-sm:*:not-open:px-2">
      {children}
    </div>
  );
}

export const ButtonLink = createLink(ButtonAnchor);

type IconButtonProps = Look & ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({ look = 'quiet', icon: Icon, label, className, ...rest }: IconButtonProps) {
  const styles = classes(BASE, 'min-w-11 shrink-0 disabled:opacity-35', LOOKS[look], className);
  return (
    <button type="button" aria-label={label} title={label} className={styles} {...rest}>
      <Icon className="size-5" />
    </button>
  );
}
