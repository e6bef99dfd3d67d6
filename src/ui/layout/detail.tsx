import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** One fact with its icon. The label is for screen readers. */
export function Detail({ icon: Icon, label, children }: { icon: LucideIcon; label: string; children: ReactNode }) {
  return (
    <p className="flex gap-2 text-muted">
      <Icon className="mt-[0.2em] size-[1.1em] shrink-0 text-gilt" />
      <span className="sr-only">{label}: </span>
      <span dir="auto" className="min-w-0 whitespace-pre-line">
        {children}
      </span>
    </p>
  );
}
