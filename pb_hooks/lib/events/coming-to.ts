import type { Phones } from '../core/push/queue';

export const comingTo = (event: string): Phones => ({
  where: 'member IN (SELECT userId FROM rsvps WHERE event = {:event})',
  params: { event },
});
