// No imports: the worker reads from these too.

/** PDFs that a member chose to save. */
export const PDF_CACHE = 'jamaa-pdfs';
/** What has arrived of the PDFs that are not whole yet. */
export const PDF_PARTS_CACHE = 'jamaa-pdf-parts';
/** Verse files beyond the daily ones. */
export const QURAN_CACHE = 'jamaa-quran';
