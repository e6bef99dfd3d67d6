import type { Clock } from '@/domain/prayer/iqama-check';
import { DEFAULT_SETTINGS, SETTINGS_ID, type Services, type Settings } from '@/domain/settings/settings';
import { findRecord, present, valuesOf } from './records';

export function readSettings(app: core.App): Settings {
  return valuesOf(present(findRecord(app, 'settings', SETTINGS_ID)), DEFAULT_SETTINGS);
}

/** In the server's memory: the mail server failed at the last try. */
export const MAIL_DOWN = 'jamaa.mail.down';
/** In the server's memory: the daily limit has no room for some members' password resets. */
export const MAIL_FULL = 'jamaa.mail.full';

export function readServices(app: core.App): Services {
  const { oauth2 } = app.findCachedCollectionByNameOrId('users');
  return {
    mail: app.settings().smtp.enabled,
    mailDown: app.settings().smtp.enabled && app.store().get(MAIL_DOWN) === true,
    mailFull: app.settings().smtp.enabled && app.store().get(MAIL_FULL) === true,
    google: oauth2.enabled && oauth2.providers.some((provider) => provider.name === 'google'),
  };
}

/** An instant on the association's clock, in one of Go's layouts. The engine has no Intl. */
export function formatInZone(instant: number, timeZone: string, layout: string): string {
  const zone = new Timezone(timeZone) as unknown as time.Location;
  return new DateTime(new Date(instant).toISOString()).time().in(zone).format(layout);
}

/** The association's date. */
export const todayOf = (app: core.App): string => formatInZone(Date.now(), readSettings(app).timeZone, '2006-01-02');

/** The instant at which the association's clock shows this day and time. */
export function instantInZone(day: string, time: string, timeZone: string): number {
  return new DateTime(`${day} ${time}:00`, timeZone).unix() * 1000;
}

export function clockIn(timeZone: string): Clock {
  return {
    today: formatInZone(Date.now(), timeZone, '2006-01-02'),
    instantOf: (day, time) => instantInZone(day, time, timeZone),
    timeOf: (instant) => formatInZone(instant, timeZone, '15:04'),
  };
}

export function addressOf(app: core.App, path: string): string {
  return app.settings().meta.appURL.replace(/\/$/, '') + path;
}
