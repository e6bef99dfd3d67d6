import { type CellObject, read, utils, type WorkBook, type WorkSheet } from '@e965/xlsx/dist/xlsx.mini.min.js';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { formatBytes } from '@/domain/core/limits';
import { NO_RESULT } from './cells';
import { MOST, type Row, type Sheet, SIZE_LIMIT, type TableFile, tidyCell } from './sheet';

class TooLarge extends Error {}

/** SheetJS sets no limit of its own, so it gets a copy of the zip that holds only what has been measured. */
function withinLimits(bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const wanted = /\.(xml|rels)$/.test(name);
      unpacked += wanted ? originalSize : 0;
      if (unpacked <= MOST.unpackedBytes) return wanted;
      throw new TooLarge(`This workbook unpacks to more than ${formatBytes(MOST.unpackedBytes)}, which is the limit.`);
    },
  });
  if (!parts['xl/workbook.xml']) throw new Error('This zip is not a workbook.');
  for (const [name, part] of Object.entries(parts)) {
    if (!/^xl\/worksheets\/[^/]+$/.test(name)) continue;
    const xml = strFromU8(part);
    if (!/worksheet>\s*$/.test(xml.slice(-2000))) throw new Error(`${name} is cut short.`);
    // SheetJS would make a cell for each one that a link covers, and that can be the whole sheet.
    parts[name] = strToU8(xml.replace(/<(\w+:)?hyperlink\s[^<>]*>/g, ''));
  }
  return zipSync(parts, { level: 0 });
}

function shownText({ t: type, v: value, w: shown, z: format, f: formula }: CellObject): string {
  if (formula && (type === 'z' || value === undefined)) return NO_RESULT;
  // A phone number that is shown as 2.56772E+11 is still whole in the workbook.
  const shortened =
    Number.isSafeInteger(value) && shown?.includes('E+') && (format === 'General' || Number(shown) !== value);
  return tidyCell(shortened ? String(value) : (shown ?? String(value ?? '')));
}

/** Each row's cells, by the row's index. Rows and cells that hold nothing are holes. */
function gridOf(name: string, sheet: WorkSheet): string[][] {
  const grid: string[][] = [];
  for (const address in sheet) {
    const text = address.startsWith('!') ? '' : shownText(sheet[address]);
    if (!text) continue;
    const { r, c } = utils.decode_cell(address);
    if (r >= MOST.rows || c >= MOST.columns)
      throw new TooLarge(`The sheet “${name}” has a value in ${address}; ${SIZE_LIMIT}.`);
    grid[r] ??= [];
    grid[r][c] = text;
  }
  // A cell that is merged downwards is shown in each of its rows.
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const text = grid[first.r]?.[first.c];
    if (text) for (const row of grid.slice(first.r, last.r + 1)) if (row) row[first.c] = text;
  }
  return grid;
}

function toSheet(name: string, sheet: WorkSheet): Sheet {
  const rows: Row[] = [];
  const hiddenRows: number[] = [];
  const hiddenColumns = new Set<number>();
  gridOf(name, sheet).forEach((texts, index) => {
    const look = sheet['!rows']?.[index];
    if (look?.hidden || look?.hpt === 0) {
      hiddenRows.push(index + 1);
      return;
    }
    const cells = Array.from(texts, (text = '', column) => {
      if (!text || !sheet['!cols']?.[column]?.hidden) return text;
      hiddenColumns.add(column);
      return '';
    });
    if (cells.some(Boolean)) rows.push({ number: index + 1, cells });
  });
  return { name, rows, hiddenRows, hiddenColumns: [...hiddenColumns].sort((a, b) => a - b) };
}

function toFile({ Sheets, Workbook }: WorkBook): TableFile {
  const file: TableFile = { sheets: [], hiddenSheets: [] };
  for (const { name = '', Hidden } of Workbook?.Sheets ?? []) {
    const sheet = Sheets[name];
    if (!sheet) throw new Error(`The sheet ${name} is damaged.`);
    if (Hidden) file.hiddenSheets.push(name);
    else if (sheet['!type'] !== 'chart') file.sheets.push(toSheet(name, sheet));
  }
  return file;
}

export function readWorkbook(bytes: Uint8Array): TableFile {
  try {
    // `cellStyles` brings what is hidden. `dateNF` is for the date format that follows each computer's region.
    return toFile(read(withinLimits(bytes), { cellStyles: true, cellHTML: false, dateNF: 'd mmm yyyy' }));
  } catch (cause) {
    if (cause instanceof TooLarge) throw cause;
    throw new Error('This file could not be read as an .xlsx workbook. Save it as .xlsx or CSV.', { cause });
  }
}
