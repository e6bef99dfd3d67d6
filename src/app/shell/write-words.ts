import type { Entry, EntryOf } from '@/data/outbox/entry';
import { useOutbox } from '@/data/outbox/use-outbox';
import { useConnection } from '@/data/sync/status';
import type { WriteType } from '@/domain/core/writes';
import { toast } from '@/ui/feedback/toast';

interface Words<Type extends WriteType> {
  name: string;
  received(entry: EntryOf<Type>): string;
  refused(entry: EntryOf<Type>): string;
  /** Where the member sees it, and can put a refusal right. */
  address(entry: EntryOf<Type>): string;
}

const WORDS: { [Type in WriteType]: Words<Type> } = {
  'profile.update': {
    name: 'Profile change',
    received: () => 'Profile updated!',
    refused: () => 'Failed to update profile.',
    address: () => '/profile',
  },
  'event.reply': {
    name: 'Reply to an event',
    received: ({ payload }) => (payload.coming ? 'See you there!' : 'You are off the list'),
    refused: () => 'Your reply was not accepted',
    address: ({ payload }) => `/events/${payload.event}`,
  },
  'message.send': {
    name: 'Message',
    received: () => 'Message sent successfully!',
    refused: () => 'Failed to send message.',
    address: () => '/contact',
  },
  'quiz.attempt': {
    name: 'Quiz attempt',
    received: () => 'Quiz submitted!',
    refused: () => 'Failed to submit score',
    address: ({ payload }) => `/quiz/${payload.quizId}`,
  },
  'quiz.name': {
    name: 'Name on the leaderboard',
    received: ({ payload }) => (payload.showName ? 'Your first name is shown' : 'Your name is hidden'),
    refused: () => 'Your choice was not accepted',
    address: ({ payload }) => `/quiz/${payload.quizId}`,
  },
  'order.place': {
    name: 'Order',
    received: ({ result }) => (result?.mailed ? 'Order placed! Confirmation on its way.' : 'Order placed!'),
    refused: ({ refusal }) => (refusal?.review ? 'Your order was not placed' : 'Something went wrong. Try again.'),
    address: () => '/profile',
  },
  'order.cancel': {
    name: 'Order cancellation',
    received: () => 'Order has been cancelled.',
    refused: () => 'Failed to cancel order.',
    address: () => '/profile',
  },
};

export function wordsFor<Type extends WriteType>(entry: EntryOf<Type>): Record<keyof Words<Type>, string> {
  const words: Words<Type> | undefined = WORDS[entry.type];
  // A newer version, in another tab, can write a kind that this one does not know.
  if (!words) return { name: 'Change', received: 'Received', refused: 'Not accepted', address: '/' };
  return {
    name: words.name,
    received: words.received(entry),
    refused: words.refused(entry),
    address: words.address(entry),
  };
}

function announce(entry: Entry, was: Entry['state'] | undefined): void {
  if (entry.recovered && entry.state !== 'refused') return;
  if (was === undefined && entry.state === 'waiting' && !useConnection.getState().online) {
    toast.info('Saved on this phone', `${wordsFor(entry).name}: it goes when you are back online.`);
  }
  if (was !== 'waiting' || entry.state === 'waiting') return;
  if (entry.state === 'refused') toast.error(wordsFor(entry).refused, entry.refusal?.message);
  else toast.success(wordsFor(entry).received);
}

/** Says what became of each write, on whatever screen the member has moved on to. */
export function announceAnswers(): () => void {
  return useOutbox.subscribe((now, before) => {
    if (!before.ready) return;
    for (const entry of now.entries) announce(entry, before.entries.find(({ id }) => id === entry.id)?.state);
  });
}
