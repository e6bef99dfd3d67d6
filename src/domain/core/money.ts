import { formatNumber } from './checks';
import { LIMITS } from './limits';

/** `UGX 54,000`, or `−UGX 54,000`. Amounts are whole shillings throughout. */
export function formatMoney(amount: number): string {
  return `${amount < 0 ? '−' : ''}UGX ${formatNumber(Math.abs(amount))}`;
}

export function amountProblem(label: string, amount: number, least: number): string | undefined {
  if (!Number.isInteger(amount)) return `${label} must be in whole shillings.`;
  if (amount < least) return `${label} must be at least ${formatMoney(least)}.`;
  return amount > LIMITS.amount ? `${label} can be at most ${formatMoney(LIMITS.amount)}.` : undefined;
}

/** An amount as people write it: `25,000`, `25 000`, `UGX 25,000`, `25000/=`. */
export function readAmount(
  label: string,
  typed: string,
  least: number,
): { amount: number; problem?: string | undefined } {
  const text = typed.trim().replace(/^(ugx|u?shs?)\.?\s*|\s*(\/[=-]|ugx|u?shs?)$/gi, '');
  const refuse = (why: string) => ({ amount: Number.NaN, problem: `${label} ${why}` });
  if (!typed.trim()) return refuse('is required.');
  if (/^[-\u2212]\s*\d/.test(text)) return refuse('cannot be negative.');
  // 25.000 is twenty-five thousand to some, and twenty-five to others.
  if (/^[\d\s,]*\.[\d.]*$/.test(text)) return refuse('is in whole shillings, with no dot. Write it like 25,000.');
  if (!/^(\d+|\d{1,3}([,\s]\s?\d{3})+)$/.test(text)) return refuse('must be a number, like 25,000.');
  const amount = Number(text.replace(/\D/g, ''));
  return { amount, problem: amountProblem(label, amount, least) };
}
