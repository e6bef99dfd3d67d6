import { COLLECTIONS } from '@/domain/core/collections';
import { picturePath } from '@/domain/core/pictures';
import { logoPath, type Settings } from '@/domain/settings/settings';
import { findRecord, valuesOf } from '../support/records';
import { addressOf } from '../support/settings';

/** What WhatsApp shows for a link. For an event that is not public, that is the same as for any other address. */
export function previewOf(
  app: core.App,
  path: string,
  settings: Settings,
): { title: string; description: string; image: string } {
  const logo = addressOf(app, logoPath(settings.logo, 512) ?? '/icons/icon-512.png');
  const id = /^\/events\/([a-z0-9]{15})\/?$/.exec(path)?.[1];
  const record = id ? findRecord(app, 'events', id) : null;
  if (!record?.getBool('isPublic')) return { title: settings.name, description: settings.purpose, image: logo };

  const event = { ...valuesOf(record, COLLECTIONS.events.fields), id: record.id };
  const picture = picturePath('events', event, 'full');
  return {
    title: `${event.cancelled ? 'Cancelled: ' : ''}${event.title}`,
    // Not the time or place: the admin agreed to a title and a picture.
    description: `An event of ${settings.name}`,
    image: picture ? addressOf(app, picture) : logo,
  };
}
