/** A phone whose session has ended asks here whether a restore lost its account or its writes. */
export const ACCOUNT_STATUS_ROUTE = '/api/jamaa/receipts/standing';

/** `lost` means neither present nor recorded as deleted: the server was restored to before the member joined. */
export type AccountStatus = 'present' | 'deleted' | 'lost';
