// The first paint of the tabs that need only the launch copy. No visitor's home page downloads it.
import EventsPage from '@/features/events/events-page';
import PrayerTimesPage from '@/features/prayer/prayer-times-page';
import ShopPage from '@/features/shop/products/shop-page';
import { start as startWith } from './boot';
import type { StillTab } from './still-tabs';

const SCREENS = { '/prayer-times': PrayerTimesPage, '/events': EventsPage, '/halalStyle': ShopPage };

export const start = (): void => startWith(SCREENS satisfies Record<StillTab, unknown>);
