/** The addresses at which the page loads `tabs.ts`, each with the name of the file that React draws it from. */
export const STILL_TABS = {
  '/prayer-times': 'prayer-times-page',
  '/events': 'events-page',
  '/halalStyle': 'shop-page',
};
export type StillTab = keyof typeof STILL_TABS;
