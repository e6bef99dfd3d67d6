import { idOfPayment, idOfText } from './meaning';
import { planPaste } from './plan';
import type { Reading, Settled, TwoWays } from './reading';
import type { PasteContext, Row } from './row';

/** A part of the paste that is no payment that we can read. */
export type Aside = Exclude<Settled, { kind: 'money' }> & { id: string };

export interface Preview {
  rows: Row[];
  /** `undecided` and `unknown` wait for the treasurer. */
  undecided: (TwoWays & { id: string })[];
  unknown: Aside[];
  /** What is no money, and unknown wordings that were entered by hand or left out. */
  passed: (Aside & { isEntered: boolean })[];
}

/** Sorts what was read into what can be booked, what needs the treasurer, and the rest. */
export function previewOf(readings: Reading[], context: PasteContext): Preview {
  const { book, choices } = context;
  const amounts = new Map(book.entries.map(({ id, amount }) => [id, amount]));
  const isBooked = (reading: Settled): boolean =>
    reading.kind === 'money' && amounts.get(idOfPayment(reading.payment)) === reading.payment.amount;
  const undecided = new Map<string, Preview['undecided'][number]>();
  const settled = readings.flatMap((reading): Settled[] => {
    if (reading.kind !== 'twoWays') return [reading];
    const { text, asOne, apart } = reading;
    const id = idOfText(text);
    const payments = apart.filter(({ kind }) => kind === 'money');
    const earlier = isBooked(asOne) ? 'asOne' : payments.length > 0 && payments.every(isBooked) ? 'apart' : undefined;
    const chosen = choices[id]?.reading ?? earlier;
    if (chosen) return chosen === 'asOne' ? [asOne] : apart;
    undecided.set(id, { ...reading, id });
    return [];
  });

  const asides = new Map<string, Aside>();
  for (const reading of settled) {
    if (reading.kind === 'money' || (reading.kind === 'noMoney' && reading.why === 'heading')) continue;
    const id = idOfText(reading.text);
    asides.set(id, { ...reading, id });
  }
  const waits = ({ id, kind }: Aside): boolean =>
    kind === 'unknown' && !amounts.has(id) && choices[id]?.include !== false;
  return {
    rows: planPaste(settled, context),
    undecided: [...undecided.values()],
    unknown: [...asides.values()].filter(waits),
    passed: [...asides.values()]
      .filter((one) => !waits(one))
      .map((one) => ({ ...one, isEntered: amounts.has(one.id) })),
  };
}
