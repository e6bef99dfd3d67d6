import * as v from 'valibot';
import { tooLong } from '@/domain/core/checks';
import { optionalFlag, optionalText } from '@/domain/core/schemas';
import { verseReference } from '@/domain/quran/verse-numbers';
import { VERSES_PER_FILE } from '@/domain/quran/verses';
import { checkDetails } from '@/domain/translations/details';
import { FILE_COUNT, MOST } from '@/domain/translations/text';
import { requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { findAll, findRecord, newRecord, type Row, rejectProblems } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { select } from '../core/support/sql';
import { idIn } from './files';

const BODY = v.object({
  language: optionalText,
  languageCode: optionalText,
  publisher: optionalText,
  source: optionalText,
  version: optionalText,
  rightToLeft: optionalFlag,
  header: optionalText,
  replaces: optionalText,
});

const nameOf = (record: Row<'translations'>): string =>
  `the ${record.getString('language')} translation by ${record.getString('publisher')}`;

/** The sizes and the digest of an uploaded text. Throws unless all of it is here. */
export function measureText(app: core.App, id: string): { bytes: number[]; digest: string } {
  const files = select(
    app,
    { file: 0, bytes: 0, digest: '' },
    'SELECT file, bytes, digest FROM _jamaa_translation_files WHERE translation = {:id} ORDER BY file',
    { id },
  );
  if (files.length < FILE_COUNT) {
    const gap = files.findIndex(({ file }, index) => file !== index);
    const verse = verseReference((gap < 0 ? files.length : gap) * VERSES_PER_FILE + 1);
    throw new BadRequestError(`Verse ${verse} is missing. Add the translation from its file, at /admin/translations.`);
  }
  return {
    bytes: files.map(({ bytes }) => bytes),
    digest: $security.sha256(files.map(({ digest }) => digest).join()),
  };
}

/** Offers an uploaded text to members, in place of the one that it `replaces`. Safe to repeat. */
export function publish(e: core.RequestEvent): void {
  requirePermission(e, 'translations.manage');
  const id = idIn(e);
  const { header, replaces, ...typed } = readBody(e, BODY);
  const { values, problems } = checkDetails(typed);
  rejectProblems({ ...problems, header: tooLong('The publisher’s notice', header, MOST.header) });

  e.app.runInTransaction((tx) => {
    if (findRecord(tx, 'translations', id)) return;
    const { digest } = measureText(tx, id);
    const all = findAll(tx, 'translations', {});
    const same = all.find((other) => other.getString('digest') === digest);
    if (same) throw new ApiError(409, `This text is here already, as ${nameOf(same)}.`);
    const old = all.find((other) => other.id === replaces);
    if (replaces && !old)
      throw new ApiError(409, 'The translation to replace has been replaced or deleted meanwhile. Look at the list.');
    if (!old && all.length >= MOST.translations)
      throw new BadRequestError(`There can be at most ${MOST.translations} translations. Delete one first.`);

    const firstId = old?.getString('firstId') ?? id;
    const record = newRecord(tx, 'translations', { ...values, id, header, firstId });
    // Before the deletion, so that no phone learns of that without the replacement.
    tx.save(record);
    if (old) tx.delete(old);
    const replaced = old ? `, in place of ${nameOf(old)}, version ${old.getString('version')}` : '';
    audit(tx, e, ['settings', `Added ${nameOf(record)}, version ${values.version}${replaced}`]);
  });
  e.json(200, { id });
}
