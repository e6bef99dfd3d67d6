import { newId } from './server';

export const someDetails = (values = {}) => ({
  language: 'Luganda',
  publisher: 'A Foundation',
  source: 'QuranEnc.com',
  version: '1.0',
  ...values,
});

/** Publishes one whose files are put straight into the database, for a test that does not read them. */
export async function addStubTranslation(server, values = {}) {
  const id = newId();
  await server.sql(
    `WITH RECURSIVE files(file) AS (SELECT 0 UNION ALL SELECT file + 1 FROM files WHERE file < 135)
     INSERT INTO _jamaa_translation_files SELECT '${id}', file, 1, 1, '${id}', '{}' FROM files`,
  );
  return server.ask(`translations/${id}`, someDetails(values), 'PUT');
}
