import { createLink } from '@tanstack/react-router';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { RowIcon } from '../media/row-icon';

/** A card of rows that each lead somewhere or do one thing. */
export function Rows({ children }: { children: ReactNode }) {
  return <div className="card divide-y divide-line overflow-hidden">{children}</div>;
}

interface Row {
  icon: LucideIcon;
  label: string;
  detail?: string | undefined;
  badge?: ReactNode;
}

const ROW = 'flex min-h-14 w-full items-center gap-3.5 px-4 py-2.5 text-left -outline-offset-2 hover:bg-sunken';

function RowBody({ icon, label, detail, badge }: Row) {
  return (
    <>
      <RowIcon icon={icon} />
      <span className="split min-w-0 flex-1 items-center gap-y-1">
        <span>
          <span className="block font-semibold">{label}</span>
          {detail && <span className="block text-sm text-muted">{detail}</span>}
        </span>
        {badge}
      </span>
    </>
  );
}

export function RowAnchor({ icon, label, detail, badge, ...anchor }: Row & ComponentProps<'a'>) {
  return (
    <a {...anchor} className={ROW}>
      <RowBody icon={icon} label={label} detail={detail} badge={badge} />
      <ChevronRight className="size-5 shrink-0 text-muted" />
    </a>
  );
}

export const RowLink = createLink(RowAnchor);

export function RowButton({ onClick, ...row }: Row & { onClick(): void }) {
  return (
    <button type="button" className={ROW} onClick={onClick}>
      <RowBody {...row} />
    </button>
  );
}
