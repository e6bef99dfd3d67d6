import { create } from 'zustand';
import { explainSaveFailure } from '@/data/store/storage';
import { useChosenTranslation } from './translations/chosen';
import { type MissingFile, missingFiles } from './translations/files';

interface WholeQuran {
  /** What is still to download; 0 once it is all here. Undefined until that is known. */
  missingBytes?: number | undefined;
  /** From 0 to 1 while saving. */
  progress?: number | undefined;
}

export const useWholeQuran = create<WholeQuran>(() => ({}));

/** What is not on the phone, of the Arabic and of the member's translation. */
async function countMissing(): Promise<MissingFile[]> {
  const translation = useChosenTranslation.getState();
  const missing = await missingFiles(translation);
  if (translation.id === useChosenTranslation.getState().id)
    useWholeQuran.setState({ missingBytes: missing.reduce((sum, { bytes }) => sum + bytes, 0) });
  return missing;
}

/** Goes on from where an earlier try stopped. */
export async function saveWholeQuran(): Promise<void> {
  const missing = await countMissing();
  try {
    for (let done = 0; done < missing.length; done += 4) {
      useWholeQuran.setState({ progress: done / missing.length });
      await Promise.all(missing.slice(done, done + 4).map(({ keep }) => keep()));
    }
  } catch (error) {
    throw explainSaveFailure(error);
  } finally {
    await countMissing();
    useWholeQuran.setState({ progress: undefined });
  }
}

/** For an effect. The count is dropped afterwards, because the storage screen can remove the files. */
export function countWhileShown(): () => void {
  countMissing().catch(() => undefined);
  return () => useWholeQuran.setState({ missingBytes: undefined });
}
