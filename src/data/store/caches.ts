/** Uploaded pictures that are public at their address. The worker fills it. */
export const PICTURE_CACHE = 'jamaa-pictures';
/** Pictures of members, under their address without its token. The page fills it. */
export const PRIVATE_CACHE = 'jamaa-private';

/** For each cache. A full-size picture from the app is at most 200 kB, and most are the small ones. */
export const MOST_PICTURES = 200;

/** PDFs that a member chose to save. */
export const PDF_CACHE = 'jamaa-pdfs';
/** What has arrived of those that are not whole yet. */
export const PDF_PARTS_CACHE = 'jamaa-pdf-parts';
/** Verse files beyond the daily ones. */
export const QURAN_CACHE = 'jamaa-quran';

export const MEMBER_CACHES = [PICTURE_CACHE, PRIVATE_CACHE, PDF_CACHE, PDF_PARTS_CACHE];

/** The weeks of a weekly event each hold the picture under one name, and it is fetched once for all of them. */
export function pictureCacheKey(address: string): string {
  return address.replace(/\/files\/events\/\w+\//, '/files/events/any/');
}
