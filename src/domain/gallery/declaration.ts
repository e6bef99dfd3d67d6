import { kind, permission } from '../core/declare';
import { DATES, PICTURE } from '../core/fields';
import { EVERYONE, managedBy } from '../core/rules';

export const permissions = {
  'gallery.manage': permission('Community', 'Add and remove gallery photos and supporters'),
};

// Sort keys are compared as text, so the offset makes every position positive and of the same length.
const byPosition = ({ position }: { position: number }): string => String(position + 2_000_000);

export const collections = {
  gallery: kind({
    audience: { group: 'circle' },
    setsUp: { offer: 'gallery' },
    fields: { caption: '', circle: '', position: 0, sample: false, ...PICTURE },
    serverFields: DATES,
    sort: byPosition,
    rules: managedBy('gallery.manage'),
    audit: { name: ({ caption }) => (caption ? `the photo “${caption}”` : 'a gallery photo') },
  }),
  supporters: kind({
    audience: 'public',
    fields: { name: '', position: 0, sample: false, ...PICTURE },
    serverFields: DATES,
    sort: byPosition,
    rules: managedBy('gallery.manage', EVERYONE),
    audit: { name: ({ name }) => `the supporter “${name}”` },
  }),
};
