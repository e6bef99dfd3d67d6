import { PRAYERS } from '../prayer/names';

export const PUSH_KINDS = [
  ...PRAYERS,
  'morningAdhkar',
  'eveningAdhkar',
  'news',
  'events',
  'orders',
  'replies',
  'newOrders',
  'newMessages',
] as const;
export type PushKind = (typeof PUSH_KINDS)[number];

/** How many minutes before a prayer a member can choose to be reminded. */
export const LEAD_MINUTES = [0, 5, 10, 15, 20, 30];
export const LONGEST_PAUSE = 60;

/** One phone's choices. `pausedUntil` is the last day without prayer reminders. */
export const PUSH_CHOICES = { kinds: [] as string[], lead: 10, pausedUntil: '' };
export type PushChoices = typeof PUSH_CHOICES;
