/** Uploaded pictures that are public at their address. The worker fills it. */
export const PICTURE_CACHE = 'jamaa-pictures';
/** Protected pictures, under their address without its token. The page fills it. */
export const PRIVATE_CACHE = 'jamaa-private';
/** Answers that an officer needs with no network: see `remote/duty-answers.ts`. */
export const DUTY_CACHE = 'jamaa-duties';

/** For each cache of pictures. A full-size picture from the app is at most 200 kB, and most are the small ones. */
export const MOST_PICTURES = 200;

/** Browsers offer the Cache API only over https. */
export const canSaveFiles = (): boolean => 'caches' in globalThis;

/** The message by which a page asks the worker to keep a feature's officers' screens that work with no network. */
export const KEEP_OFFLINE_SCREENS = 'KEEP_OFFLINE_SCREENS';
export const DROP_OFFLINE_SCREENS = 'DROP_OFFLINE_SCREENS';
export const SCREENS_CACHE = 'jamaa-offline-screens';
/** An empty entry in that cache, under this and a feature's name, says that the phone asked for that feature. */
export const ASKED_FOR = '/asked-for/';
