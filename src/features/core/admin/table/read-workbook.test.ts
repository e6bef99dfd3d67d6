import { utils } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { readTable } from './read-table';
import { edited, FIRST_SHEET, formatted, workbook } from './workbook.fixture';

const read = (bytes) => readTable(new Blob([bytes]));
const cellsOf = async (bytes) => (await read(bytes)).sheets[0].rows.map(({ cells }) => cells);
const withXml = (from, to) => edited(workbook({ List: [[1]] }), { [FIRST_SHEET]: (xml) => xml.replaceAll(from, to) });

test.each([
  [formatted(0.025, '0.0%'), '2.5%'],
  [formatted(12.5 / 24, 'h:mm'), '12:30'],
  [formatted(1 / 3, '# ?/?'), '1/3'],
  [formatted(54000, '"UGX" #,##0'), 'UGX 54,000'],
  [formatted(772123456, '0000\\ 000\\ 000'), '0772 123 456'],
  [formatted(3e8, '0.00E+00'), '3.00E+08'],
  [formatted(46458, 'dd/mm/yyyy'), '12/03/2027'],
  [{ t: 'n', f: '0.1+0.2', v: 0.1 + 0.2 }, '0.3'],
  [true, 'TRUE'],
])('the cell %j reads as the spreadsheet shows it', async (cell, shown) => {
  expect(await cellsOf(workbook({ List: [[cell]] }))).toEqual([[shown]]);
});

test('a date that each computer shows in its own way is spelt out', async () => {
  expect(await cellsOf(workbook({ List: [[formatted(46458, 'm/d/yy')]] }))).toEqual([['12 Mar 2027']]);
});

test('a long number that is shown shortened keeps its digits', async () => {
  const cells = [256772123456, formatted(256772123456, '0.00E+00')];
  expect(await cellsOf(workbook({ List: [cells] }))).toEqual([['256772123456', '256772123456']]);
});

test("LibreOffice's dates that count from 1904 are not four years early", async () => {
  const bytes = edited(workbook({ List: [[formatted(44996, 'yyyy-mm-dd')]] }), {
    'xl/workbook.xml': (xml) => xml.replace('<workbookPr', '<workbookPr date1904="true"'),
  });
  expect(await cellsOf(bytes)).toEqual([['2027-03-12']]);
});

test.each([
  ['Excel', 'hidden="1"'],
  ['LibreOffice', 'hidden="true"'],
  ['a height of nothing', 'ht="0" customHeight="1"'],
])('a row hidden or filtered out by %s is not read', async (_how, attribute) => {
  const bytes = edited(workbook({ List: [['a'], ['b'], ['c']] }), {
    [FIRST_SHEET]: (xml) => xml.replace('<row r="2"', `<row r="2" ${attribute}`),
  });
  expect((await read(bytes)).sheets).toMatchObject([{ rows: [{ number: 1 }, { number: 3 }], hiddenRows: [2] }]);
});

test('hidden columns and sheets are not read, and sheets keep their names', async () => {
  const List = { rows: [['a', 'b', 'c']], '!cols': [{}, { hidden: true }, {}, { hidden: true }] };
  expect(await read(workbook({ Old: { rows: [['x']], hidden: true }, List, Empty: [] }))).toEqual({
    sheets: [{ name: 'List', rows: [{ number: 1, cells: ['a', '', 'c'] }], hiddenRows: [], hiddenColumns: [1] }],
    hiddenSheets: ['Old'],
  });
});

test('a workbook whose only table is hidden says so', async () => {
  await expect(read(workbook({ Empty: [], Old: { rows: [['x']], hidden: true } }))).rejects.toThrow(
    'Only hidden sheets hold anything. Unhide the one to import.',
  );
});

test('a tab that holds a chart is passed over', async () => {
  const bytes = edited(workbook({ Chart: [], List: [['a']] }), {
    'xl/_rels/workbook.xml.rels': (xml) =>
      xml.replace('worksheet" Target="worksheets/sheet1', 'chartsheet" Target="chartsheets/sheet1'),
    'xl/chartsheets/sheet1.xml': () => '<chartsheet><sheetViews><sheetView/></sheetViews></chartsheet>',
  });
  expect((await read(bytes)).sheets.map(({ name }) => name)).toEqual(['List']);
});

test('a cell that is merged down the rows belongs to each, and one merged across is read once', async () => {
  const rows = [['Title'], ['Amina', 'shared'], ['Yusuf'], [], ['Zainab']];
  const bytes = workbook({ List: { rows, '!merges': ['A1:B1', 'B2:B4'].map(utils.decode_range) } });
  expect(await cellsOf(bytes)).toEqual([['Title'], ['Amina', 'shared'], ['Yusuf', 'shared'], ['Zainab']]);
});

test.each([
  ['a link over', '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>'],
  ['a merge of', '<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'],
])('%s the whole sheet does not stop its one value being read', async (_what, xml) => {
  expect(await cellsOf(withXml('</sheetData>', `</sheetData>${xml}`))).toEqual([['1']]);
});

test('an empty cell that is only coloured counts against no limit', async () => {
  const far = '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>';
  expect(await cellsOf(withXml('</sheetData>', far))).toEqual([['1']]);
});

test.each(['XFD1048576', 'A50001', 'IW1'])('a workbook with a value in %s is refused', async (cell) => {
  await expect(read(withXml('"A1"', `"${cell}"`))).rejects.toThrow(
    `The sheet “List” has a value in ${cell}; the limit is 50,000 rows and 256 columns.`,
  );
});

test('a small workbook that unpacks to too much is refused by its stated size', async () => {
  const bytes = workbook({ List: [[1]] });
  // The unpacked size in the zip's directory, which ends 18 bytes before the part's name.
  bytes.writeUInt32LE(900 * 1024 * 1024, bytes.lastIndexOf(FIRST_SHEET) - 22);
  await expect(read(bytes)).rejects.toThrow('This workbook unpacks to more than 30 MB, which is the limit.');
});

test('a workbook that understates its size is refused, and not read in part', async () => {
  const bytes = edited(workbook({ List: [['a'], ['b']] }), { [FIRST_SHEET]: (xml) => xml + ' '.repeat(1000) });
  bytes.writeUInt32LE(480, bytes.lastIndexOf(FIRST_SHEET) - 22);
  await expect(read(bytes)).rejects.toThrow('could not be read as an .xlsx workbook');
});
