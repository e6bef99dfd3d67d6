import type { LinkProps } from '@tanstack/react-router';
import {
  Bell,
  BookOpen,
  CalendarDays,
  Ellipsis,
  House,
  Images,
  Library,
  ListChecks,
  LockKeyhole,
  type LucideIcon,
  MessageCircle,
  Mosque,
  ShieldCheck,
  Shuffle,
  Store,
  UserRound,
} from 'lucide-react';
import type { Role } from '@/domain/core/permissions';

export interface Place {
  to: NonNullable<LinkProps['to']>;
  label: string;
  /** On the tab bar. */
  short?: string;
  icon: LucideIcon;
  /** Other addresses that belong to it. */
  within?: string[];
}

const HOME: Place = { to: '/', label: 'Home', icon: House };
const PRAYER: Place = { to: '/prayer-times', label: 'Prayer Times', short: 'Prayer', icon: Mosque };
const EVENTS: Place = {
  to: '/events',
  label: 'Events/Gallery',
  short: 'Events',
  icon: CalendarDays,
  within: ['/gallery'],
};
const SHOP: Place = {
  to: '/halalStyle',
  label: 'BuyHalalStyle',
  short: 'Shop',
  icon: Store,
  within: ['/product', '/cart', '/checkout', '/order-success'],
};
const QURAN: Place = { to: '/read', label: 'Quran', icon: BookOpen };
const VERSE: Place = { to: '/verse', label: 'Verse and hadith', icon: Shuffle };
const RESOURCES: Place = { to: '/resources', label: 'Resources', icon: Library };
const GALLERY: Place = { to: '/gallery', label: 'Gallery', icon: Images };
const QUIZ: Place = { to: '/quiz', label: 'Quiz', icon: ListChecks };
const CONTACT: Place = { to: '/contact', label: 'Contact', icon: MessageCircle };
const NOTIFICATIONS: Place = { to: '/notifications', label: 'Notifications', icon: Bell };
const PRIVACY: Place = { to: '/privacy', label: 'Privacy', icon: LockKeyhole };
const MORE: Place = { to: '/more', label: 'More', icon: Ellipsis };

export const PROFILE: Place = { to: '/profile', label: 'Profile', icon: UserRound };
export const STAFF_PLACES: Record<Role, Place[]> = {
  user: [],
  shopkeeper: [{ to: '/admin', label: 'Shopkeeper', icon: ShieldCheck }],
  admin: [{ to: '/admin', label: 'Admin', icon: ShieldCheck }],
};

export const HEADER_PLACES = [HOME, PRAYER, QURAN, EVENTS, RESOURCES, QUIZ, SHOP];
export const TAB_PLACES = [HOME, PRAYER, EVENTS, SHOP, MORE];
export const FOOTER_PLACES = [HOME, RESOURCES, PRAYER, CONTACT, PRIVACY];
/** Every member screen that has no tab. */
export const MORE_PLACES = [QURAN, VERSE, QUIZ, RESOURCES, GALLERY, NOTIFICATIONS, PROFILE, CONTACT, PRIVACY];

export function placeOf(places: Place[], pathname: string): Place | undefined {
  const first = `/${pathname.split('/')[1]}`;
  return places.find(({ to, within }) => to === first || within?.includes(first));
}
