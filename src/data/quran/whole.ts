import { create } from 'zustand';
import { QURAN_CACHE } from '../store/caches';
import { explainSaveFailure } from '../store/storage';
import { filesOnPhone, keepFile, loadIndex } from './files';

interface WholeQuran {
  /** What is still to download; 0 once it is all here. Undefined until that is known. */
  missingBytes?: number;
  /** From 0 to 1 while saving. */
  progress?: number | undefined;
}

export const useWholeQuran = create<WholeQuran>(() => ({}));

export async function countMissing(): Promise<{ file: number; bytes: number }[]> {
  const [index, onPhone] = await Promise.all([loadIndex(), filesOnPhone()]);
  const missing = index.bytes.map((bytes, file) => ({ file, bytes })).filter(({ file }) => !onPhone.has(file));
  useWholeQuran.setState({ missingBytes: missing.reduce((sum, { bytes }) => sum + bytes, 0) });
  return missing;
}

/** Goes on from where an earlier try stopped. */
export async function saveWholeQuran(): Promise<void> {
  const missing = await countMissing();
  try {
    for (let done = 0; done < missing.length; done += 4) {
      useWholeQuran.setState({ progress: done / missing.length });
      await Promise.all(missing.slice(done, done + 4).map(({ file }) => keepFile(file)));
    }
  } catch (error) {
    throw explainSaveFailure(error);
  } finally {
    await countMissing();
    useWholeQuran.setState({ progress: undefined });
  }
}

export async function removeWholeQuran(): Promise<void> {
  await caches.delete(QURAN_CACHE);
  await countMissing();
}
