// What PocketBase's engine offers beyond its own types.d.ts.
/** Each folder with an index.ts, by the name of its bundle. */
interface Topics {
  account: typeof import('./account');
  announcements: typeof import('./announcements');
  events: typeof import('./events');
  gallery: typeof import('./gallery');
  members: typeof import('./members');
  messages: typeof import('./messages');
  notifications: typeof import('./notifications');
  overview: typeof import('./overview');
  prayer: typeof import('./prayer');
  privacy: typeof import('./privacy');
  quiz: typeof import('./quiz');
  quran: typeof import('./quran');
  resources: typeof import('./resources');
  settings: typeof import('./settings');
  shop: typeof import('./shop');
  audit: typeof import('./core/audit');
  'built-files': typeof import('./core/built-files');
  gate: typeof import('./core/gate');
  mail: typeof import('./core/mail');
  photos: typeof import('./core/photos');
  pull: typeof import('./core/pull');
  push: typeof import('./core/push');
  records: typeof import('./core/records');
  'request-limits': typeof import('./core/request-limits');
  search: typeof import('./core/search');
  site: typeof import('./core/site');
  sync: typeof import('./core/sync');
  writes: typeof import('./core/writes');
  backups: typeof import('./operations/backups');
  database: typeof import('./operations/database');
  setup: typeof import('./operations/setup');
  reminders: typeof import('./prayer/reminders');
}

declare function require<Topic extends keyof Topics>(path: `${string}/bundle/${Topic}.js`): Topics[Topic];
declare function require(path: `${string}/bundle/hooks.js`): void;
declare const console: { log(...values: unknown[]): void };
declare const Buffer: {
  from(data: string | number[], encoding?: 'base64'): { toString(encoding: 'base64' | 'hex' | 'utf8'): string };
};
