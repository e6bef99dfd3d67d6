import { formatNumber } from './checks';

/** `1 question`, `1,200 questions`. */
export const counted = (count: number, what: string): string =>
  `${formatNumber(count)} ${what}${count === 1 ? '' : 's'}`;
