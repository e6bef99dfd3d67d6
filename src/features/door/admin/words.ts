import { counted } from '@/domain/core/counted';
import { formatMoney } from '@/domain/core/money';
import type { Admitted } from '@/domain/door/admission';
import { useMomentFormat, useNow } from '@/features/core/clock';

/** `18:42`, with the day unless that is today. */
export function useTimeFormat(): (instant: number) => string {
  const [format, now] = [useMomentFormat(), useNow()];
  const partsOf = (instant: number): string[] => format(new Date(instant).toISOString()).split(', ');
  return (instant) => {
    const [day, time = ''] = partsOf(instant);
    return day === partsOf(now)[0] ? time : `${day}, ${time}`;
  };
}

/** `With 2 guests · UGX 15,000`. Empty for someone who came alone and paid nothing. */
export function describeParty({ holder, guests, cash }: Pick<Admitted, 'holder' | 'guests' | 'cash'>): string {
  const others = holder ? `With ${counted(guests, 'guest')}` : `${counted(guests, 'guest')} of theirs`;
  return [guests > 0 && others, cash > 0 && `${formatMoney(cash)} taken`].filter(Boolean).join(' · ');
}
