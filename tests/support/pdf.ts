import { test } from '@playwright/test';
import { extractText } from 'unpdf';

/** Prints the page on A4, and returns the text of each sheet. The PDF stays in the test's folder, to be looked at. */
export async function printedSheets(page, name) {
  const margin = { top: '10mm', right: '10mm', bottom: '10mm', left: '10mm' };
  const pdf = await page.pdf({ format: 'A4', margin, preferCSSPageSize: true, path: test.info().outputPath(name) });
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((sheet) => sheet.replace(/\s+/g, ' '));
}
