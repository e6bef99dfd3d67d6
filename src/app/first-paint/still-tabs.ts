/** The addresses at which the page loads `tabs.ts`. */
export const STILL_TABS = ['/prayer-times', '/events', '/halalStyle'] as const;
export type StillTab = (typeof STILL_TABS)[number];
