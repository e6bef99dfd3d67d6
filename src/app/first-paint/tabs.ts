// The first paint of the tabs that need only the launch copy. No visitor's home page downloads it.
import EventsPage from '@/features/events/events-page';
import PrayerTimesPage from '@/features/prayer/prayer-times-page';
import ShopPage from '@/features/shop/products/shop-page';
import { HomePage } from '../pages/home-page';
import { drawScreen as drawWith } from './boot';
import { keepSketches as keepOf } from './sketch/keep';
import type { StillTab } from './still-tabs';

const SCREENS = { '/prayer-times': PrayerTimesPage, '/events': EventsPage, '/halalStyle': ShopPage };

export const drawScreen = (root: HTMLElement): void => drawWith(root, SCREENS satisfies Record<StillTab, unknown>);
export const keepSketches = (build: string, now: number): void => keepOf({ '/': HomePage, ...SCREENS }, build, now);
