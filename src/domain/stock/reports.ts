import type { Move } from './records';

/** How many of one size are wanted. Cancelled orders and undone sales are left out. */
export interface TallyRow {
  size: string;
  /** In orders that are Pending or Shipped. */
  open: number;
  delivered: number;
  stall: number;
}

/** `by` is the officer's name, where there is one. */
export type ListedMove = Move & { id: string; by: string };

export const MOVES_A_PAGE = 30;
