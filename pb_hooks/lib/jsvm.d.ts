// What PocketBase's engine offers beyond its own types.d.ts.
interface Topics {
  account: typeof import('./account');
  audit: typeof import('./core/audit');
  backups: typeof import('./operations/backups');
  database: typeof import('./operations/database');
  'built-files': typeof import('./core/built-files');
  members: typeof import('./members');
  overview: typeof import('./overview');
  events: typeof import('./events');
  gate: typeof import('./core/gate');
  resources: typeof import('./resources');
  messages: typeof import('./messages');
  pull: typeof import('./core/pull');
  push: typeof import('./core/push');
  quiz: typeof import('./quiz');
  quran: typeof import('./quran');
  mail: typeof import('./core/mail');
  shop: typeof import('./shop');
  photos: typeof import('./core/photos');
  records: typeof import('./core/records');
  reminders: typeof import('./prayer/reminders');
  'request-limits': typeof import('./core/request-limits');
  search: typeof import('./core/search');
  setup: typeof import('./operations/setup');
  site: typeof import('./core/site');
  sync: typeof import('./core/sync');
  writes: typeof import('./core/writes');
}

declare function require<Topic extends keyof Topics>(path: `${string}/bundle/${Topic}.js`): Topics[Topic];
declare function require(path: `${string}/entries/${string}`): void;
declare const console: { log(...values: unknown[]): void };
declare const Buffer: {
  from(data: string | number[], encoding?: 'base64'): { toString(encoding: 'base64' | 'hex' | 'utf8'): string };
};
