/** An id hashed from `words`, so that an entry which is made again after a restore has the id that phones hold. */
export const entryIdFor = (...words: (string | number)[]): string => `s${$security.sha256(words.join()).slice(0, 14)}`;

/** The reversal by which a seller gives a payment back. */
export const refundIdOf = (payment: string): string => entryIdFor('refund', payment);
