/** An iPhone ignores a link that dials a code such as `*165#`. */
export const dialsCodes = (userAgent: string): boolean => !/iPhone/.test(userAgent);

/** Whether the page is inside another app, such as Instagram. Android marks those `wv`; on iOS each app adds its name. */
export const isWebView = (userAgent: string): boolean =>
  /; wv\)|FBAN|FBAV|Instagram|Snapchat|musical_ly|LinkedInApp/.test(userAgent);
