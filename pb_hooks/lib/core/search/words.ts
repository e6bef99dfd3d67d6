import { asStoredNumbers, searchWords } from '@/domain/core/search';
import type { Param } from './filters';
import { foldStored } from './fold-stored';

type Indexed = { table: string; fields: readonly string[] };

/** SQL conditions on `found`, which is the table's search index. */
export function containsWords({ table, fields }: Indexed, typed: string, param: Param): string[] {
  const words = searchWords(fields.includes('phone') ? asStoredNumbers(typed) : typed);
  // A trigram index cannot match fewer than three characters, so shorter words are looked for row by row.
  const long = words.filter((word) => Array.from(word).length >= 3);
  const phrases = long.map((word) => `"${word.replace(/"/g, '""')}"`).join(' ');
  const text = fields.map((field) => `found."${field}"`).join(' || char(10) || ');
  return [
    ...(phrases ? [`found._jamaa_search_${table} MATCH ${param(`{${fields.join(' ')}} : (${phrases})`)}`] : []),
    ...words.filter((word) => !long.includes(word)).map((word) => `instr(lower(${text}), ${param(word)})`),
  ];
}

export function foldBeforeSearch(app: core.App, table: string): void {
  try {
    foldStored(app, table);
  } catch (error) {
    // A full disk must not stop searches. Rows that are not folded yet still match plain words.
    app.logger().error('The search index could not be brought up to date', 'error', String(error));
  }
}
