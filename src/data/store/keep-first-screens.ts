import { wallClock } from '@/domain/core/zone';
import { useFirstScreens } from './first-screens';
import { useSite } from './site';
import { readEnd } from './watch';

/** Enough to fill a first page after some days offline, or with one group's events hidden. */
const EVENTS = 36;
const PRODUCTS = 12;

/** Once a day, and whenever a pull has `changed` them. */
export async function keepFirstScreens(changed: boolean): Promise<void> {
  const { day } = wallClock(Date.now(), useSite.getState().settings.timeZone);
  if (!changed && useFirstScreens.getState().day === day) return;
  const [events, products] = [await readEnd('events', 'asc', EVENTS, day), await readEnd('products', 'desc', PRODUCTS)];
  useFirstScreens.setState({
    day,
    events: events.map((event) => ({ ...event, description: event.description.slice(0, 300) })),
    products: products.map((product) => ({ ...product, longDesc: '' })),
  });
}
