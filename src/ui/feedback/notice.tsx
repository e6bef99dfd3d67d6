import { CircleAlert, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { classes } from '../classes';

const TONES = {
  info: { icon: Info, box: 'bg-tint', mark: 'text-primary' },
  warning: { icon: TriangleAlert, box: 'bg-gilt-tint', mark: 'text-gilt' },
  danger: { icon: CircleAlert, box: 'bg-danger-tint', mark: 'text-danger' },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  title?: string;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = 'info', icon, title, action, className, children }: NoticeProps) {
  const Icon = icon ?? TONES[tone].icon;
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={classes('flex gap-3 rounded-2xl p-4 text-ink', TONES[tone].box, className)}
    >
      <Icon className={classes('mt-0.5 size-5 shrink-0', TONES[tone].mark)} />
      <div className="min-w-0 flex-1">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div className="text-[0.9375rem]/[1.6]">{children}</div>}
        {action && <div className="mt-3 flex flex-wrap gap-2">{action}</div>}
      </div>
    </div>
  );
}
