import { LIMITS, tooBig } from '@/domain/core/limits';

/** Judged by its content, as the server will judge it, before any of it is uploaded. */
export async function readPdf(file: File): Promise<Blob> {
  const problem = tooBig('PDF', file.size, LIMITS.pdfBytes);
  if (problem) throw new Error(problem);
  // Some scanners and mail programs put a few bytes before the header. PDF readers skip them, and so do we.
  const start = new TextDecoder('latin1').decode(await file.slice(0, 1024).arrayBuffer()).indexOf('%PDF-');
  if (start < 0) throw new Error('This file is not a PDF, whatever its name says.');
  if (!(await file.slice(-4096).text()).includes('%%EOF'))
    throw new Error('This PDF is cut short. Download or save it again.');
  return file.slice(start, file.size, 'application/pdf');
}
