import type { IqamaPeriod } from '../prayer/iqama';
import type { TimetableMonth } from '../prayer/timetable';

/** The association's settings, all of them public, with the values of a first start. */
export const DEFAULT_SETTINGS = {
  name: 'Muslim Students Association',
  shortName: '',
  purpose:
    'We are Muslim students who pray, learn and serve together. We help one another to hold to the faith, ' +
    'to do well in our studies, and to be of use to the campus and the city around it.',
  logo: '',
  logoMaskable: '',
  banner: '',
  bannerSmall: '',
  contactEmail: '',
  contactPhone: '',
  address: '',
  whatsappUrl: '',
  facebookUrl: '',
  instagramUrl: '',
  twitterUrl: '',
  linkedinUrl: '',
  websiteUrl: '',
  donationNumber: '',
  donationPayee: '',
  transportFee: 4000,
  allowCollection: false,
  mobileMoneyOrders: false,
  dailyVerses: '',
  shippedTranslationOnly: false,
  place: 'Kampala',
  latitude: 0.3476,
  longitude: 32.5825,
  timeZone: 'Africa/Kampala',
  method: 'isna',
  methodConfirmed: false,
  fajrAngle: 15,
  ishaAngle: 15,
  asrSchool: 'standard',
  fajrOffset: 0,
  dhuhrOffset: 0,
  asrOffset: 0,
  maghribOffset: 0,
  ishaOffset: 0,
  hijriOffset: 0,
  moons: [] as string[],
  offsetBeforeMoons: 0,
  iqama: [] as IqamaPeriod[],
  jumuahTime: '',
  jumuahPlace: '',
  timetable: [] as TimetableMonth[],
  updated: '',
};

export type Settings = typeof DEFAULT_SETTINGS;

export const SETTINGS_ID = 'associationmain';

export const PRIVACY_PAGE_ID = 'privacynotice00';

/** The association's own logo, if it has one, as a square of this many pixels. */
export function logoPath(file: string, size: 96 | 192 | 512): string | undefined {
  return file ? `/api/files/settings/${SETTINGS_ID}/${encodeURIComponent(file)}?thumb=${size}x${size}` : undefined;
}

export function bannerPath({ banner, bannerSmall }: Settings): string | undefined {
  const path = `/api/files/settings/${SETTINGS_ID}/${encodeURIComponent(banner)}`;
  // One added in the dashboard has no small version, and may be huge.
  return banner ? path + (bannerSmall ? '' : '?thumb=1280x1280f') : undefined;
}

export const SOCIAL_LINKS = {
  whatsappUrl: 'WhatsApp',
  facebookUrl: 'Facebook',
  instagramUrl: 'Instagram',
  twitterUrl: 'X (Twitter)',
  linkedinUrl: 'LinkedIn',
  websiteUrl: 'Website',
} as const;

export type SocialLink = keyof typeof SOCIAL_LINKS;

export function socialLinks(settings: Settings): { label: string; url: string }[] {
  return Object.entries(SOCIAL_LINKS)
    .map(([field, label]) => ({ label, url: settings[field as SocialLink] }))
    .filter(({ url }) => url);
}

/** What this server is set up to do, so that no screen offers or claims more. */
export const NO_SERVICES = { mail: false, google: false, mailDown: false, mailFull: false };
export type Services = typeof NO_SERVICES;

export const mailGoesOut = ({ mail, mailDown }: Services): boolean => mail && !mailDown;
