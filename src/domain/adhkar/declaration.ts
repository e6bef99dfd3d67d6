import { type AuditLine, differIn } from '../core/audit';
import { kind, permission } from '../core/declare';
import { EVERYONE, holding, managedBy } from '../core/rules';
import { CORRECTION, TEXT } from './text';

export const permissions = {
  'adhkar.manage': permission('Learning', 'Correct, add and review the adhkar and the hadith'),
};

export const auditTopics = { texts: 'Adhkar and hadith' };

type Audited = typeof CORRECTION & { title: string; arabic?: string };

const { english: _, reviewed: __, ...FIXED_WHEN_SHIPPED } = TEXT;

function edits(before: Audited, now: Audited): (AuditLine | false)[] {
  const name = `“${now.title}”`;
  const isNew = Boolean(now.arabic && !before.arabic);
  const isReworded = now.arabic && differIn<object>(FIXED_WHEN_SHIPPED, before, now);
  const lines = [
    isReworded && `${isNew ? 'Added' : 'Edited'} the text ${name}`,
    !isNew && before.english !== now.english && `${now.english ? 'Corrected' : 'Restored'} the English of ${name}`,
    before.reviewed !== now.reviewed && `Marked ${name} as ${now.reviewed ? '' : 'not '}reviewed`,
  ];
  return lines.map((line) => (line ? ['texts', line] : false));
}

export const collections = {
  /** A row for each shipped dhikr and hadith, which phones get only once it is `edited`, and those that the imam adds. */
  texts: kind({
    audience: 'members',
    fields: { ...TEXT, created: '' },
    serverFields: { edited: false, updated: '' },
    sort: ({ created }) => created,
    onlyIf: 'edited',
    rules: managedBy('adhkar.manage'),
    audit: { name: ({ title }) => `the text “${title}”`, edits },
  }),
  /** The same for the two hadith on the home page. They are apart so that a visitor downloads no others. */
  homeTexts: kind({
    audience: 'public',
    fields: CORRECTION,
    serverFields: { title: '', edited: false, updated: '' },
    onlyIf: 'edited',
    rules: { read: EVERYONE, update: holding('adhkar.manage') },
    audit: { edits },
  }),
};
