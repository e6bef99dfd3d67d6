import type { RecordOf } from '@/domain/core/kinds';
import { confirm } from '@/ui/feedback/confirm';

const SHORTEN = {
  title: 'End the repeats sooner?',
  message: 'The weeks after the new end will be deleted, with their lists of who is coming.',
  confirm: 'Delete those weeks',
};

const COPY_ALL = {
  title: 'Make the later weeks like this one?',
  message: 'You changed nothing, so all of this week’s details will be copied to them, in place of their own.',
  confirm: 'Copy to later weeks',
};

const CLOSE = {
  title: 'Keep it to this circle?',
  message: 'Members outside the circle who said that they are coming lose their places, and are told.',
  confirm: 'Keep to the circle',
};

const OPEN = {
  title: 'Open it to every member?',
  message: 'Every member will see it, and every organiser will see who is coming or came.',
  confirm: 'Open it',
};

const NEW_PRICE = {
  title: 'Change the price for everyone?',
  message: 'Those who have a place are told. Anyone who has paid then owes the difference, or can ask for it back.',
  confirm: 'Change the price',
};

const CANCEL_PAID = {
  title: 'Cancel an event that has a price?',
  message: 'Those who are coming are told, and the treasurer gets the list of those to pay back.',
  confirm: 'Cancel the event',
  cancel: 'Keep it',
};

const pastDate = (day: string) => ({
  title: `${day} has passed`,
  message: 'Members will find it only among the past events, and cannot say that they are coming.',
  confirm: 'Keep this date',
  cancel: 'Change the date',
});

type Risky = Pick<RecordOf<'events'>, 'repeatUntil' | 'circle' | 'price' | 'cancelled'>;

/** Asks about each change that costs members something. `passed` is the new date in words, if it is over. */
export async function confirmChanges(
  { repeatUntil, circle, price, cancelled }: Partial<Risky>,
  stored: Risky | undefined,
  { passed, copiesAll }: { passed: string; copiesAll: boolean },
): Promise<boolean> {
  if (stored && circle !== undefined && !(await confirm(circle ? CLOSE : OPEN))) return false;
  if (passed && !(await confirm(pastDate(passed)))) return false;
  if (stored && price !== undefined && !(await confirm(NEW_PRICE))) return false;
  if (stored?.price && cancelled && !(await confirm(CANCEL_PAID))) return false;
  if (stored && repeatUntil !== undefined && repeatUntil < stored.repeatUntil) return confirm(SHORTEN);
  return !copiesAll || confirm(COPY_ALL);
}
