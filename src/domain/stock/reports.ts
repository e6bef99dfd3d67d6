import { hasSize } from '../shop/product';
import type { Move } from './records';

/** How many of one size are wanted. Cancelled orders and undone sales are left out. */
export interface TallyRow {
  size: string;
  /** In orders that are Pending or Shipped. */
  open: number;
  delivered: number;
  stall: number;
}

/** A row for each size on offer, in their order, and then for those that were ordered and since removed. */
export const inOrderOf = (sizes: string[], rows: TallyRow[]): TallyRow[] => [
  ...sizes.map((size) => ({ open: 0, delivered: 0, stall: 0, ...rows.find((row) => hasSize([row.size], size)), size })),
  ...rows.filter(({ size }) => !hasSize(sizes, size)),
];

/** `by` is the officer's name, where there is one. */
export type ListedMove = Move & { id: string; by: string };

export const MOVES_A_PAGE = 30;
