import { readFields } from '@/domain/core/fields';
import { readRecord } from '@/domain/core/kinds';
import { persisted } from './persisted';
import { MEMBER_PREFIX } from './saved';

/**
 * The next events and the newest products, with their long texts cut. Lists show these for the moment that the store
 * takes to open, which on a cheap phone is most of a launch.
 */
export const useFirstScreens = persisted(`${MEMBER_PREFIX}firstScreens`, (saved) => {
  const { day, events, products } = readFields(
    { day: '', events: [] as { id: string }[], products: [] as { id: string }[] },
    saved,
  );
  return {
    day,
    events: events.map((event) => readRecord('events', event.id, event)),
    products: products.map((product) => readRecord('products', product.id, product)),
  };
});
