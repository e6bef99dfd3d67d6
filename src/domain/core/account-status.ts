/** For a phone whose session has ended, to learn whether a restore took its account or its writes. */
export const STANDING_ROUTE = '/api/jamaa/receipts/standing';

/** `lost` is neither there nor recorded as deleted: the server was restored to before the member joined. */
export type Standing = 'present' | 'deleted' | 'lost';
