// A translation's text comes and goes one small file at a time, so no request holds the whole of it in memory.
import * as v from 'valibot';
import { formatBytes } from '@/domain/core/limits';
import { charactersIn, FILE_COUNT, fileProblem, MOST } from '@/domain/translations/text';
import { requirePermission } from '../core/access/rights';
import { findRecord, present, recordOf } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { execute, inTransaction, selectText } from '../core/support/sql';

/** Older ones are dropped, which bounds the disk that abandoned uploads take. */
const UNFINISHED_KEPT = 5;

const FILE = v.object({
  texts: v.array(v.string()),
  footnotes: v.array(v.string()),
  bytes: v.optional(v.pipe(v.number(), v.safeInteger('“bytes” must be whole.'), v.minValue(1, '“bytes” is too low.'))),
});

export function idIn(e: core.RequestEvent): string {
  const id = present(e.request).pathValue('id');
  if (!/^[a-z0-9]{15}$/.test(id)) throw new NotFoundError('A translation’s id is 15 lower-case letters and digits.');
  return id;
}

function fileIn(e: core.RequestEvent): number {
  const file = present(e.request).pathValue('file');
  if (!/^\d{1,3}$/.test(file) || Number(file) >= FILE_COUNT)
    throw new NotFoundError(`A translation’s files are numbered from 0 to ${FILE_COUNT - 1}.`);
  return Number(file);
}

/** Needs no token, so that a member whose session has run out can still read. */
export function serveFile(e: core.RequestEvent): void {
  const body = selectText(
    e.app,
    `SELECT coalesce((SELECT body FROM _jamaa_translation_files JOIN translations ON translations.id = translation
       WHERE translation = {:id} AND file = {:file}), '')`,
    { id: idIn(e), file: fileIn(e) },
  );
  if (!body) throw new NotFoundError('This translation has been removed.');
  // The app keeps it in a cache that the member can see and empty.
  e.response.header().set('Cache-Control', 'no-store');
  e.response.header().set('Content-Type', 'application/json');
  e.string(200, body);
}

function dropAbandonedUploads(app: core.App): void {
  execute(
    app,
    `DELETE FROM _jamaa_translation_files WHERE translation IN (
       SELECT translation FROM _jamaa_translation_files WHERE translation NOT IN (SELECT id FROM translations)
       GROUP BY translation ORDER BY max(rowid) DESC LIMIT -1 OFFSET ${UNFINISHED_KEPT})`,
  );
}

/** Safe to repeat, until the translation is published. */
export function receiveFile(e: core.RequestEvent): void {
  requirePermission(e, 'translations.manage');
  const [id, file] = [idIn(e), fileIn(e)];
  const { bytes, texts, footnotes } = readBody(e, FILE, 512 * 1024);
  const problem = fileProblem(file, { texts, footnotes });
  if (problem) throw new BadRequestError(problem);
  const body = JSON.stringify({ texts, footnotes });
  const row = { id, file, body, characters: charactersIn({ texts, footnotes }), digest: $security.sha256(body) };

  e.app.runInTransaction((tx) => {
    if (findRecord(tx, 'translations', id))
      throw new ApiError(409, 'A published translation’s text cannot be changed. Replace it with a new one.');
    // Hooks cannot compress, so the sender says what the file weighs when gzipped. It only feeds "A download of…".
    execute(
      tx,
      `INSERT OR REPLACE INTO _jamaa_translation_files VALUES ({:id}, {:file}, {:characters},
         min({:bytes}, length(CAST({:body} AS BLOB))), {:digest}, {:body})`,
      { ...row, bytes: bytes ?? MOST.whole },
    );
    const sum = 'SELECT sum(characters) FROM _jamaa_translation_files WHERE translation = {:id}';
    if (Number(selectText(tx, sum, { id })) > MOST.whole)
      throw new BadRequestError(`This translation is too long; the limit is ${formatBytes(MOST.whole)}.`);
    dropAbandonedUploads(tx);
  });
  e.noContent(204);
}

export function deleteFiles(e: core.RecordEvent): void {
  const { id } = recordOf(e, 'translations');
  inTransaction(e, (tx) => {
    e.next();
    execute(tx, 'DELETE FROM _jamaa_translation_files WHERE translation = {:id}', { id });
  });
}
