// Every feature that has collections, writes or permissions. Phone and server get them, and their types, from here.
export * as account from './account/declaration';
export * as announcements from './announcements/declaration';
export * as circles from './circles/declaration';
export * as door from './door/declaration';
export * as events from './events/declaration';
export * as gallery from './gallery/declaration';
export * as members from './members/declaration';
export * as messages from './messages/declaration';
export * as money from './money/declaration';
export * as overview from './overview/declaration';
export * as posts from './posts/declaration';
export * as privacy from './privacy/declaration';
export * as quiz from './quiz/declaration';
export * as register from './register/declaration';
export * as resources from './resources/declaration';
export * as settings from './settings/declaration';
export * as shop from './shop/declaration';
