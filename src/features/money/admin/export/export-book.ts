import { sdk } from '@/data/remote/sdk';
import { memberToken } from '@/data/session/credentials';
import { type Extract, toJournal } from '@/domain/money/journal';
import type { Period } from '@/domain/money/report';
import { toCsv } from '@/features/core/admin/csv';
import { recordExport } from '@/features/core/admin/export';
import { saveFile } from '@/ui/device/save-file';
import { entryColumns } from './columns';
import { readExtract } from './read-extract';

/** By the ending of the file's name. */
const FORMATS = {
  xlsx: {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    write: async (extract: Extract) => (await import('./workbook')).toWorkbook(extract),
  },
  csv: { type: 'text/csv', write: (extract: Extract) => toCsv(extract.entries, entryColumns(extract)) },
  // As text/plain, Android would add `.txt` to its name.
  journal: { type: 'application/octet-stream', write: toJournal },
};
export type Format = keyof typeof FORMATS;

export async function exportBook(period: Period, format: Format): Promise<void> {
  const { type, write } = FORMATS[format];
  const extract = await readExtract(sdk({ token: memberToken }), period);
  const file = new Blob([await write(extract)], { type });
  await recordExport('the book', extract.entries.length);
  saveFile(`book${period && `-${period}`}.${format}`, file);
}
