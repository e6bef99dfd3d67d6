import { FUNDS } from '../setup';
import { semesterOn } from '../typed-entry';
import { couldAnswer, groupBy } from './matching';
import type { PasteContext, Row } from './row';
import { likelyClaims, pairSales } from './stall-claims';

/** Gives new money in its payer and its fund: from the treasurer's choice, the only claim that fits, or the register. */
export function proposePayers(rows: Row[], { book, claims, people, timeZone, choices }: PasteContext): void {
  const incoming = rows.filter(({ state, draft }) => state === 'new' && draft.type === 'in');
  const claimsOf = groupBy(claims, ({ amount }) => amount);
  const holdersOf = groupBy(people, ({ phone }) => phone);
  const takenBy = new Map(incoming.map(({ id }) => [choices[id]?.claim, id]));
  for (const row of incoming) {
    const free = claimsOf.get(row.draft.amount)?.filter(({ id }) => (takenBy.get(id) ?? row.id) === row.id) ?? [];
    const fitting = free.filter((claim) => couldAnswer(row.draft, claim, timeZone));
    row.claims = likelyClaims(row, fitting, timeZone);
  }
  const undecided = incoming.filter(({ id }) => choices[id]?.claim === undefined);
  const sales = pairSales(undecided, timeZone);
  const paired = new Set(sales.values());
  for (const row of undecided)
    row.claims = row.claims.filter((claim) => !paired.has(claim) || sales.get(row) === claim);
  const rivals = groupBy(
    undecided.flatMap((row) => (row.draft.phone ? row.claims : [])),
    ({ id }) => id,
  );

  for (const row of incoming) {
    const { draft, claims: fitting } = row;
    const choice = choices[row.id] ?? {};
    const holders = (draft.phone && holdersOf.get(draft.phone)) || [];
    const [first] = fitting;
    // Anyone can claim with any number, so one that the register gives to somebody else is for the treasurer to judge.
    const isPlain =
      fitting.length === 1 &&
      draft.phone !== '' &&
      draft.phone === first?.phone &&
      rivals.get(first.id)?.length === 1 &&
      (holders.length === 0 || !first.userId || holders.some(({ id }) => id === first.userId));
    const chosen = fitting.find(({ id }) => id === choice.claim);
    const claim = sales.get(row) ?? (isPlain && choice.claim === undefined ? first : chosen);
    if (first && !claim && choice.claim !== '') row.state = 'whichClaim';
    draft.claim = claim?.id ?? '';
    draft.userId = claim?.userId ?? choice.userId ?? (holders.length === 1 ? (holders[0]?.id ?? '') : '');
    draft.fund = choice.fund ?? claim?.fund ?? draft.fund;
    if (draft.fund === FUNDS.dues)
      draft.semester = choice.semester || claim?.semester || semesterOn(draft.day, book.semesters);
  }
}
