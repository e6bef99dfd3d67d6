import { useMemo } from 'react';
import { useDutyAnswer } from '@/data/remote/use-duty-answer';
import { HOUR } from '@/domain/core/calendar';
import { PAYERS } from '../../payers-route';

export interface Payer {
  id: string;
  name: string;
  phone: string;
}

type People = [id: string, name: string, phone: string][];

/** Everyone on the register, by name. `payers` is undefined until the phone has the list. */
export function usePayers() {
  const { value, busy, failure, refresh } = useDutyAnswer<{ people: People }>(PAYERS, HOUR);
  const payers = useMemo(() => value?.people.map(([id, name, phone]): Payer => ({ id, name, phone })), [value]);
  return { payers, busy, failure, refresh };
}
