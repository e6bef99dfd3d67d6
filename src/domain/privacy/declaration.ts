import { kind } from '../core/declare';
import { EVERYONE, holding } from '../core/rules';

export const collections = {
  /** One record, the privacy notice. It is apart from the settings, which every page carries. */
  pages: kind({
    audience: 'public',
    fields: { text: '', updated: '' },
    rules: { read: EVERYONE, update: holding('settings.manage') },
    audit: { edits: (before, now) => [before.text !== now.text && ['settings', 'Changed the privacy page']] },
  }),
};
