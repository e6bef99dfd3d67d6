import { createLink } from '@tanstack/react-router';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { RowIcon } from '../media/row-icon';

/** Rows of one card on a phone, where they read faster than squares, and a grid of cards on a wider screen. */
export function Tiles({ children }: { children: ReactNode }) {
  return (
    <div className="@container grid grid-cols-1 divide-line max-sm:card max-sm:divide-y max-sm:overflow-hidden sm:grid-cols-2 sm:gap-3 lg:grid-cols-4">
      {children}
    </div>
  );
}

interface TileProps extends ComponentProps<'a'> {
  icon: LucideIcon;
  label: string;
  detail?: string;
  /** It counts work that is waiting. */
  waiting?: boolean;
}

function TileAnchor({ icon, label, detail, waiting, ...anchor }: TileProps) {
  return (
    <a
      {...anchor}
      className="flex min-h-14 items-center gap-3 px-3.5 py-2.5 -outline-offset-2 hover:bg-sunken sm:card sm:py-3.5"
    >
      <RowIcon icon={icon} tone={waiting ? 'waiting' : 'plain'} />
      <span className="min-w-0 flex-1">
        <span className="block leading-tight font-semibold">{label}</span>
        {detail && <span className="block text-sm text-muted">{detail}</span>}
      </span>
      <ChevronRight className="size-5 shrink-0 text-muted sm:hidden @max-[14rem]:hidden" />
    </a>
  );
}

export const TileLink = createLink(TileAnchor);
