import { unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';

/** Far above any real table of 5 MB, and far below what a crafted one could unpack to. */
const MOST_UNPACKED = 80 * 1024 * 1024;

/** The library unpacks large parts in a worker, which our content security policy forbids. So it gets them unpacked. */
function repack(bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const wanted = /\.(xml|rels)$/.test(name);
      unpacked += wanted ? originalSize : 0;
      if (unpacked > MOST_UNPACKED) throw new Error('Too large when unpacked.');
      return wanted;
    },
  });
  return zipSync(parts, { level: 0 });
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // Excel shows 15 digits; what lies beyond them is the noise of its arithmetic.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return typeof cell === 'boolean' ? String(cell).toUpperCase() : String(cell ?? '');
}

export async function readWorkbook(bytes: Uint8Array): Promise<string[][][]> {
  try {
    const sheets = await readXlsxFile(new Blob([repack(bytes) as BlobPart]));
    return sheets.map(({ data }) => data.map((row) => row.map(cellText)));
  } catch (cause) {
    throw new Error('This file could not be read as an .xlsx workbook. Save it as .xlsx or CSV.', { cause });
  }
}
