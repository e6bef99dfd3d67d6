/** Uploaded pictures that are public at their address. The worker fills it. */
export const PICTURE_CACHE = 'jamaa-pictures';
/** Protected pictures, under their address without its token. The page fills it. */
export const PRIVATE_CACHE = 'jamaa-private';

/** For each cache. A full-size picture from the app is at most 200 kB, and most are the small ones. */
export const MOST_PICTURES = 200;

/** Browsers offer the Cache API only over https. */
export const canSaveFiles = (): boolean => 'caches' in globalThis;

/** The message by which a page asks the worker to keep the officers' screens that work with no network. */
export const KEEP_OFFLINE_SCREENS = 'KEEP_OFFLINE_SCREENS';
