import { DEFAULT_SETTINGS, SETTINGS_ID, type Services, type Settings } from '@/domain/settings';
import { valuesOf } from './records';

export function readSettings(app: core.App): Settings {
  return valuesOf(app.findRecordById('settings', SETTINGS_ID), DEFAULT_SETTINGS);
}

export function readServices(app: core.App): Services {
  const { oauth2 } = app.findCachedCollectionByNameOrId('users');
  return {
    mail: app.settings().smtp.enabled,
    google: oauth2.enabled && oauth2.providers.some((provider) => provider.name === 'google'),
  };
}
