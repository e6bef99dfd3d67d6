import type { Term, TermDays } from './term';

export const HANDOVER_ROUTE = '/api/jamaa/handover';
export const MOST_HOLDERS = 200;

export interface Appointment {
  post: string;
  userId: string;
}

export interface Handover extends TermDays {
  holders: Appointment[];
}

const isSame = (a: Appointment, b: Appointment): boolean => a.post === b.post && a.userId === b.userId;

/**
 * What a handover changes: terms that end the day before it, terms that would have begun after it and so go, and new
 * ones. A term that is already just as wanted is left alone, so the same handover twice changes nothing.
 */
export function planHandover(terms: Term[], { firstDay, lastDay, holders }: Handover) {
  const isWanted = (term: Term): boolean =>
    term.firstDay === firstDay && term.lastDay === lastDay && holders.some((holder) => isSame(holder, term));
  const replaced = terms.filter((term) => term.lastDay >= firstDay && !isWanted(term));
  const kept = terms.filter(isWanted);
  return {
    ended: replaced.filter((term) => term.firstDay < firstDay),
    removed: replaced.filter((term) => term.firstDay >= firstDay),
    added: holders.filter((holder, index) => ![...kept, ...holders.slice(0, index)].some((one) => isSame(one, holder))),
  };
}
