import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../classes';

const TONES = {
  plain: 'bg-sunken text-muted',
  good: 'bg-tint text-primary',
  gold: 'bg-gilt-tint text-gilt',
  danger: 'bg-danger-tint text-danger',
};

export type BadgeTone = keyof typeof TONES;

export function Badge({
  tone = 'plain',
  icon: Icon,
  children,
}: {
  tone?: BadgeTone;
  icon?: LucideIcon;
  children: ReactNode;
}) {
  return (
    <span
      className={classes('inline-flex items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold', TONES[tone])}
    >
      {Icon && <Icon className="size-3.5 shrink-0" />}
      {children}
    </span>
  );
}
