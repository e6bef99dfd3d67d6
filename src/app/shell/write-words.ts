import type { LinkProps } from '@tanstack/react-router';
import type { Entry } from '@/data/outbox/entry';
import { useOutbox } from '@/data/outbox/use-outbox';
import { useConnection } from '@/data/status';
import type { WriteType } from '@/domain/writes';
import { toast } from '@/ui/toast';

interface Words {
  name: string;
  received(entry: Entry): string;
  refused(entry: Entry): string;
  /** Where the member sees it, and can put a refusal right. */
  to: NonNullable<LinkProps['to']>;
}

export const WRITE_WORDS: Record<WriteType, Words> = {
  'profile.update': {
    name: 'Profile change',
    received: () => 'Profile updated!',
    refused: () => 'Failed to update profile.',
    to: '/profile',
  },
  'order.place': {
    name: 'Order',
    received: ({ result }) => (result?.mailed ? 'Order placed! Confirmation sent.' : 'Order placed!'),
    refused: ({ refusal }) => (refusal?.review ? 'Your order was not placed' : 'Something went wrong. Try again.'),
    to: '/profile',
  },
  'order.cancel': {
    name: 'Order cancellation',
    received: () => 'Order has been cancelled.',
    refused: () => 'Failed to cancel order.',
    to: '/profile',
  },
};

function announce(entry: Entry, was: Entry['state'] | undefined): void {
  const words = WRITE_WORDS[entry.type];
  if (!words || (entry.recovered && entry.state !== 'refused')) return;
  if (was === undefined && entry.state === 'waiting' && !useConnection.getState().online) {
    toast.info('Saved on this phone', 'It will be sent when you are back online.');
  }
  if (was !== 'waiting' || entry.state === 'waiting') return;
  if (entry.state === 'refused') toast.error(words.refused(entry), entry.refusal?.message);
  else toast.success(words.received(entry));
}

/** Says what became of each write, on whatever screen the member has moved on to. */
export function announceAnswers(): () => void {
  return useOutbox.subscribe((now, before) => {
    if (!before.ready) return;
    for (const entry of now.entries) announce(entry, before.entries.find(({ id }) => id === entry.id)?.state);
  });
}
