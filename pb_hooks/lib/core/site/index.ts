export { lapseConfirmation } from '../../prayer/confirmation';
export { servePrayerFeed } from '../../prayer/feed';
export { serveManifest } from './manifest';
export { servePage } from './page';
