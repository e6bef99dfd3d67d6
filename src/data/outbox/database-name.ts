/** Apart from `database.ts`, so that a visitor can look for the database without loading Dexie. */
export const OUTBOX_DATABASE = 'jamaa-outbox';
