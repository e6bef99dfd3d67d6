export const EVENT_ROUTES = { listed: '/api/jamaa/events/listed', refunds: '/api/jamaa/events/refunds' };

/** Ticket money that pays for no place. */
export interface Owed {
  event: string;
  userId: string;
  name: string;
  phone: string;
  purpose: string;
  why: 'cancelled' | 'deleted' | 'no place' | 'waiting' | 'overpaid';
  amount: number;
}
