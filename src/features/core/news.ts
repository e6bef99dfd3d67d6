import type { LinkProps } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { Stored } from '@/data/store/use-records';

/** One row of Home's first screen. */
export interface News {
  icon: LucideIcon;
  label: string;
  detail: string;
  /** Another screen, the id of an element further down Home, or something to do. */
  opens: Pick<LinkProps, 'to' | 'params' | 'search'> | string | (() => void);
}

/** A feature's hook gives undefined for its news until the store has answered, so that Home shows them all at once. */
export const isAnswered = ({ value, pending }: Stored<unknown>): boolean =>
  value !== undefined || pending !== 'loading';
