import { collectionsWith } from '@/domain/core/collections';
import { logoPath, type Settings } from '@/domain/settings/settings';
import { groupOf } from '../access/groups';
import { findAnyRecord } from '../support/records';
import { addressOf } from '../support/settings';
import { wholeValuesOf } from '../support/whole-values';

/** What WhatsApp shows for a link. A record that is not public gets the same as any other address. */
export function previewOf(
  app: core.App,
  path: string,
  settings: Settings,
): { title: string; description: string; image: string } {
  const [, screen, id = ''] = /^(.*\/)([a-z0-9]{15})\/?$/.exec(path) ?? [];
  const declared = collectionsWith('preview').find(({ preview }) => preview?.path === screen);
  const record = declared && findAnyRecord(app, declared.name, id);
  const own = record && !groupOf(app, record) ? declared.preview?.of(wholeValuesOf(record), settings.name) : undefined;
  return {
    title: own?.title ?? settings.name,
    description: own?.description ?? settings.purpose,
    image: addressOf(app, own?.image ?? logoPath(settings.logo, 512) ?? '/icons/icon-512.png'),
  };
}
